"""Both presets in PyTorch: train, embed, sample and invert, from DisMouse's own weights and inputs."""

import importlib
import math

import numpy as np
import torch

from .layers import from_torch_layout, to_torch_layout


def read(path, shapes, device):
    parts = torch.from_numpy(np.fromfile(path, np.float32)).split([math.prod(shape) for shape in shapes.values()])
    return {name: part.reshape(shape).to(device) for (name, shape), part in zip(shapes.items(), parts)}


def walk(denoise, x, path, order):
    previous = None
    for i, (sigma, following) in enumerate(zip(path, path[1:])):
        estimate = target = denoise(x, sigma)
        if order == 2 and previous is not None:
            target = torch.lerp(previous, estimate, 1 + math.log(following / sigma) / (2 * math.log(sigma / path[i - 1])))
        x, previous = torch.lerp(target, x, following / sigma), estimate
    return x


def prepare(job, stage, config, files, solver, threads, precision, compiled, is_gpu):
    """The first run writes its result to files["answer"]: the gradient, the codes or the solved rows."""
    if is_gpu and not torch.accelerator.is_available():
        raise SystemExit("This PyTorch sees no GPU. Set DISMOUSE_PYTHON to one that does, or pass --no-timings.")
    device = torch.accelerator.current_accelerator().type if is_gpu else "cpu"
    preset = importlib.import_module(f".{config['preset']}", __name__)
    w = {name: to_torch_layout(name, values) for name, values in read(*files["weights"], device).items()}
    inputs = read(*files["inputs"], device)
    network = {"train": getattr(preset, f"{stage}_loss"), "embed": preset.encoders}.get(job, preset.predict)
    if compiled:
        torch.compiler.reset()
        network = torch.compile(network, dynamic=False)

    def forward(inputs):
        with torch.autocast(device, torch.bfloat16, enabled=precision == "bf16"):
            return network(w, inputs, config)

    if job == "train":
        parameters = [values.requires_grad_() for values in w.values()]
        optimiser = torch.optim.AdamW(parameters, lr=1e-5, weight_decay=config["weightDecay"], fused=True)

    def train(keep):
        optimiser.zero_grad()
        forward(inputs).backward()
        keep(lambda: [from_torch_layout(name, values.grad) for name, values in w.items()])
        torch.nn.utils.clip_grad_norm_(parameters, 1, foreach=True)
        optimiser.step()

    def denoise(x, sigma):
        levels = {"sigma": sigma, "step": solver["steps"][solver["sigmas"].index(sigma)]}
        return forward({**inputs, "x": x, **{k: torch.full((len(x),), float(v), device=device) for k, v in levels.items()}})[0]

    @torch.inference_mode()
    def infer(keep):
        sigmas, x = solver["sigmas"], inputs["x"]
        scale = math.hypot(1, sigmas[-1])
        if job == "embed":
            results = forward(inputs)
        elif job == "sample":
            results = [denoise(walk(denoise, x * scale, sigmas[::-1], solver["order"]), sigmas[0])]
        else:
            results = [walk(denoise, 2 * x - denoise(x, sigmas[0]), sigmas, solver["order"]) / scale]
        keep(lambda: results)

    unanswered = [files["answer"]]

    def keep(results):
        if unanswered:
            torch.cat([part.float().flatten() for part in results()]).detach().cpu().numpy().tofile(unanswered.pop())

    def run():
        torch.set_num_threads(threads)
        (train if job == "train" else infer)(keep)
        if is_gpu:
            torch.accelerator.synchronize()

    return run
