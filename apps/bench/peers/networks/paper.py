"""The `paper` preset in PyTorch."""

import torch
import torch.nn.functional as F

from .layers import adversary_loss, classifier_loss, conv, information, norm_silu_conv, taught_by_people, unet, weighted_sum


def positions(inputs):
    area = inputs["area"][:, None]
    return (torch.stack([inputs["x"][:, ::3], inputs["y"][:, ::3]], 2) - area[..., :2]) / area[..., 2:]


def encoders(w, inputs, config):
    h = conv(w, "encoder.input", positions(inputs).transpose(1, 2))
    for block in range(config["encoder"]["blocks"]):
        h = h + norm_silu_conv(w, f"encoder.{block}", h, config["unet"]["groups"])
    return h.mean(2).chunk(2, 1)


def predict(w, inputs, config):
    x, sigma = inputs["x"], inputs["sigma"][:, None, None]
    condition = torch.cat([inputs["user"], inputs["nonuser"]], 1)
    noise = unet(w, x * torch.rsqrt(1 + sigma**2), inputs["step"], condition, config["unet"])
    return x - sigma * noise, noise


def joint_loss(w, inputs, config):
    person, clean = inputs["person"], positions(inputs)
    user, nonuser = encoders(w, inputs, config)
    user = taught_by_people(user, person)
    x = clean + inputs["sigma"][:, None, None] * inputs["noise"]
    denoised, noise = predict(w, {**inputs, "x": x, "user": user, "nonuser": nonuser}, config)
    bound, fit = information(w, user, nonuser, config["shardSize"])
    terms = {
        "reconstruction": F.mse_loss(noise, inputs["noise"]) + F.mse_loss(denoised.clamp(0, 1), clean),
        "user": classifier_loss(w, "heads.user", user, person),
        "nonuser": adversary_loss(w, nonuser, person),
        "information": bound,
    }
    return weighted_sum(terms, config["losses"], fit)
