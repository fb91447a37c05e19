"""The `default` preset in PyTorch."""

import torch
import torch.nn.functional as F

from .layers import adversary_loss, conv, cross_entropy, dense, information, mlp, unet, weighted_sum

WAYPOINTS, PAUSE_SAMPLES, BINS = 24, 18, 24


def delayed(plane, lag):
    return F.pad(plane[:, :-lag], (lag, 0), mode="replicate")


def steps(plane, lag=1):
    return plane - delayed(plane, lag)


def user_code(w, x, y, held, config):
    dx, dy = steps(x, 2), steps(y, 2)
    length, fine = torch.hypot(dx, dy), torch.hypot(steps(x), steps(y))
    speed, across, down = length.log1p() / 2, dx / length.clamp(min=1e-3), dy / length.clamp(min=1e-3)
    turn = delayed(across, 2) * down - delayed(down, 2) * across
    planes = [speed, 3 * steps(speed, 2), length.clamp(max=1), steps(fine.log1p()), fine.clamp(max=1)]
    planes += [across, down, torch.tanh(4 * turn), turn.abs(), 2 * held, 3 * steps(held)]
    h = conv(w, "user.input", torch.stack(planes, 1).unflatten(2, (-1, 3)).transpose(2, 3).flatten(1, 2))
    blocks, pooled = config["encoder"]["blocks"], []
    for block in range(blocks):
        if block and block % 2 == 0:
            h = F.avg_pool1d(h, 2)
        h = h + conv(w, f"user.{block}", F.relu(h))
        if block % 2 or block == blocks - 1:
            frames = h.transpose(1, 2).contiguous()
            gates = torch.sigmoid(dense(w, f"user.{block}.gates", frames))
            pooled.append((F.relu(dense(w, f"user.{block}.traits", frames)) * gates).sum(1) / (gates.sum(1) + 0.01))
    return F.normalize(dense(w, "user.output", torch.cat(pooled, 1)))


def place_of(path, weights):
    shares = (weights / weights.sum(1, True))[..., None]
    mean = (path * shares).sum(1)
    return mean, ((path - mean[:, None]) ** 2 * shares).sum(1).sqrt()


@torch.autocast("cpu", enabled=False)
def describe_route(inputs):
    area, held = inputs["area"][:, None], inputs["held"]
    path = (torch.stack([inputs["x"], inputs["y"]], 2) - area[..., :2]) / area[..., 2:]
    moves = path.diff(dim=1, prepend=path[:, :1])
    lengths = torch.hypot(*moves.unbind(2))
    travelled = lengths.cumsum(1)
    reach = travelled[:, -1:] * torch.linspace(0, 1, WAYPOINTS, device=path.device)
    at = torch.searchsorted(travelled, reach).clamp(max=path.shape[1] - 1)
    left = (travelled.gather(1, at) - reach) / (lengths.gather(1, at) + 1e-9)
    at = at[..., None].expand(-1, -1, 2)
    points = (path.gather(1, at) - left[..., None] * moves.gather(1, at) - 0.5) / 0.25
    legs, moved = points.diff(dim=1), (lengths > 0).float()
    before = moved.cumsum(1) - moved
    presses = F.relu(steps(held))
    middles, spreads = zip(*(place_of((path - 0.5) / 0.25, weights) for weights in (presses + 1e-4, torch.ones_like(held))))
    sizes = [points.std(1, correction=0), *spreads, legs.abs().sum(1), legs.norm(dim=2).sum(1, True), 4 * (lengths * held).sum(1, True)]
    counts = torch.stack([presses, moved * (steps(before, PAUSE_SAMPLES) == 0), inputs["scrolled"]], 1).sum(2)
    summary = [points.mean(1), *middles, points.amin(1), points.amax(1), 0.6 * (torch.cat(sizes, 1) + 0.02).log(), counts.log1p() - 1]
    return points.flatten(1), torch.cat(summary, 1)


def route_code(w, route):
    return F.layer_norm(mlp(w, "route.encoder", torch.cat(route, 1)), (64,))


def encoders(w, inputs, config):
    code = user_code(w, inputs["x"], inputs["y"], inputs["held"], config)
    return F.normalize((code - w["user.centre"]) @ w["user.whitening"]), route_code(w, describe_route(inputs))


def predict(w, inputs, config):
    guide, sigma = inputs["guide"], inputs["sigma"][:, None, None]
    moving, shrink = guide[..., :1], torch.rsqrt(1 + sigma**2)
    x = inputs["x"] * moving
    frames = torch.cat([view.reshape(len(x), x.shape[1] // 3, -1) for view in (x * shrink, torch.tanh(x / (3 * sigma)), guide)], 2)
    velocity = unet(w, frames, inputs["step"], 8 * inputs["user"], config["unet"]).reshape(x.shape) * moving
    return (x * shrink - sigma * velocity) * shrink, velocity


def with_route_losses(w, inputs, config, user, terms):
    waypoints, summary = describe_route(inputs)
    nonuser = route_code(w, (waypoints, summary))
    noisy = nonuser + 0.3 * inputs["codeNoise"]
    rebuilt = mlp(w, "route.decoder", noisy)
    terms["route"] = F.mse_loss(rebuilt[:, 2 * WAYPOINTS :], summary) + 0.03 * F.mse_loss(rebuilt[:, : 2 * WAYPOINTS], waypoints)
    terms["nonuser"] = adversary_loss(w, nonuser, inputs["person"])
    terms["information"], fit = information(w, user, noisy, config["shardSize"])
    return weighted_sum(terms, config["losses"], fit)


def codes_loss(w, inputs, config):
    views, people = inputs["views"], inputs["viewPeople"].flatten()
    codes = user_code(w, *views.flatten(0, 1).unbind(1), config)
    cosines = codes @ F.normalize(w["heads.user.centres"]).T
    user = cross_entropy(12 * (cosines - 0.05 * F.one_hot(people.long(), cosines.shape[1])), people)
    return with_route_losses(w, inputs, config, F.normalize(codes.unflatten(0, views.shape[:2]).sum(1)), {"user": user})


def decoder_loss(w, inputs, config):
    def shard_mean(losses, counts):
        losses, counts = (values.reshape(len(user) // config["shardSize"], -1).sum(1) for values in (losses, counts))
        return (losses / (counts + 1)).mean()

    user, sigma = inputs["user"] * inputs["isSomebody"], inputs["sigma"][:, None, None]
    clean, noise, moving, bins = inputs["clean"], inputs["noise"], inputs["guide"][..., :1], inputs["bins"].long()
    velocity = predict(w, {**inputs, "x": clean + sigma * noise, "user": user}, config)[1]
    target = (noise - sigma * clean) * torch.rsqrt(1 + sigma**2) * moving
    hidden = F.silu(dense(w, "timing.legs", inputs["legs"]) + dense(w, "timing.user", 4 * user)[:, None])
    timing = F.cross_entropy(mlp(w, "timing.output", hidden).reshape(-1, BINS), bins.flatten(), ignore_index=-1, reduction="none")
    terms = {"reconstruction": shard_mean((velocity - target) ** 2, 2 * moving), "timing": shard_mean(timing, bins >= 0)}
    return with_route_losses(w, inputs, config, inputs["user"], terms)
