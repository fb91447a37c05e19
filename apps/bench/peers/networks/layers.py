"""The layers, UNet and shared losses in plain PyTorch, channels first. Weights keep DisMouse's names."""

import torch
import torch.nn.functional as F


def to_torch_layout(name, values):
    if values.dim() == 4:  # [3, 1, in, out] to [out, in, 3]
        return values[:, 0].permute(2, 1, 0).contiguous()
    return values.T.contiguous() if values.dim() == 2 and name.endswith("weight") else values


def from_torch_layout(name, values):
    return values.permute(2, 1, 0) if values.dim() == 3 else to_torch_layout(name, values)


def dense(w, name, x):
    return F.linear(x, w[f"{name}.weight"], w.get(f"{name}.bias"))


def mlp(w, name, x, activation=F.silu):
    return dense(w, f"{name}.1", activation(dense(w, f"{name}.0", x)))


def conv(w, name, x):
    return F.conv1d(x, w[f"{name}.weight"], w.get(f"{name}.bias"), padding=1)


def norm(w, name, x, groups):
    return F.group_norm(x, groups, w[f"{name}.weight"], w[f"{name}.bias"]) if groups else x


def norm_silu_conv(w, name, x, groups):
    return conv(w, f"{name}.conv", F.silu(norm(w, f"{name}.norm", x, groups)))


def unet(w, x, step, condition, config):
    channels, groups = config["channels"], config["groups"]
    angles = step[:, None] * 10000 ** (-2 * torch.arange(channels // 2, device=x.device) / channels)
    step = F.silu(mlp(w, "unet.step", torch.cat([angles.cos(), angles.sin()], 1)))
    condition = F.silu(mlp(w, "unet.condition", condition))

    def blocks(stem, count, x):
        for name in (f"unet.{stem}.{i}" for i in range(count)):
            gain = 1 + dense(w, f"{name}.conditionScale", condition)
            scale = (1 + dense(w, f"{name}.stepScale", step)) * gain
            shift = dense(w, f"{name}.stepShift", step) * gain
            h = norm(w, f"{name}.second.norm", norm_silu_conv(w, f"{name}.first", x, groups), groups)
            x = x + conv(w, f"{name}.second.conv", F.silu(torch.addcmul(shift[..., None], h, scale[..., None])))
        return x

    def level(depth, x):
        skip = blocks(f"down{depth}", config["blocksPerLevel"], x)
        if depth == config["levels"] - 1:
            inner = blocks("middle", config["middleBlocks"], skip)
        else:
            inner = F.interpolate(level(depth + 1, F.avg_pool1d(skip, 2)), scale_factor=2)
        return blocks(f"up{depth}", config["blocksPerLevel"], inner + skip)

    h = level(0, conv(w, "unet.input", x.transpose(1, 2)))
    return conv(w, "unet.output", F.silu(norm(w, "unet.norm", h, groups))).transpose(1, 2).float()


def cross_entropy(logits, person):
    return F.cross_entropy(logits, person.long(), ignore_index=-1, reduction="sum") / len(person)


def classifier_loss(w, name, code, person):
    return cross_entropy(mlp(w, name, code, F.relu), person)


def adversary_loss(w, code, person):
    return classifier_loss(w, "heads.nonuser", 2 * code.detach() - code, person)


def taught_by_people(code, person):
    return torch.where(person[:, None] >= 0, code, code.detach())


def information(w, x, y, shard_size):
    """CLUB within each shard, and the loss of its estimator."""

    def gaussian(weights, x):
        mean, raw = mlp(weights, "heads.information", x, F.relu).chunk(2, -1)
        return mean, 4 * torch.tanh(raw / 4)

    mean, log_variance = gaussian(w, x.detach())
    fit = ((y.detach() - mean) ** 2 * torch.exp(-log_variance) + log_variance).mean()
    x, y = (code.reshape(-1, shard_size, code.shape[1]) for code in (x, y))
    mean, log_variance = gaussian({k: v.detach() for k, v in w.items() if k.startswith("heads.information")}, x)
    unpaired = (y**2).mean(1, keepdim=True) - 2 * mean * y.mean(1, keepdim=True) + mean**2
    bound = ((unpaired - (y - mean) ** 2) * torch.exp(-log_variance)).sum((1, 2)) / (2 * max(1, shard_size - 1))
    return F.relu(bound).mean(), fit


def weighted_sum(terms, weights, fit):
    return sum(weights[name] * term for name, term in terms.items()) + 0.01 * fit
