"""The 121 dynamics metrics (Appendix B of Kuric et al.) in vectorised NumPy and SciPy, from a recording's events."""

import numpy as np
from scipy.signal import savgol_filter

LEVELS = np.array([0.95, 0.05, 0.5])


def describe(values, weights=None):
    """max, min, q95, q5, the weighted mean if there are weights, mean, median, std."""
    n = len(values)
    if n == 0:
        return [np.nan] * (7 if weights is None else 8)
    # One SIMD sort is several times faster than np.quantile.
    ordered = np.sort(values)
    position = LEVELS * (n - 1)
    low, high = ordered[np.floor(position).astype(int)], ordered[np.ceil(position).astype(int)]
    q95, q5, median = low + (high - low) * (position % 1)
    mean = values.mean()
    centred = values - mean
    std = np.sqrt(centred @ centred / (n - 1)) if n > 1 else np.nan
    weighted = [] if weights is None else [values @ weights / weights.sum()]
    return [ordered[-1], ordered[0], q95, q5, *weighted, mean, median, std]


def std_first(statistics):
    return [*statistics[:-2], statistics[-1], statistics[-2]]


def flips(step):
    rising = step[step != 0] > 0
    return np.count_nonzero(rising[1:] != rising[:-1])


def features(t, x, y, event):
    moves = np.flatnonzero(event == 0)
    moves = moves[np.r_[True, np.diff(t[moves]) > 0]]
    t, x, y = t[moves], x[moves], y[moves]
    dt, dx, dy = np.diff(t), np.diff(x), np.diff(y)
    distance = np.sqrt(dx * dx + dy * dy)
    velocities = [step / dt for step in (distance, dx, dy)]
    accelerations = [np.diff(velocity) / dt[1:] for velocity in velocities]
    moving = distance > 0
    mt, mx, my, length = dt[moving], dx[moving], dy[moving], distance[moving]
    dot = mx[:-1] * mx[1:] + my[:-1] * my[1:]
    turn = np.arctan2(mx[:-1] * my[1:] - my[:-1] * mx[1:] + 0.0, dot)
    ideal = np.hypot(x[-1] - x[0], y[-1] - y[0])
    cross = np.abs((x[-1] - x[0]) * (y[1:] - y[0]) - (y[-1] - y[0]) * (x[1:] - x[0]))
    deviation = describe(cross / ideal if ideal > 0 else cross[:0])
    sx, sy = np.diff(savgol_filter(np.stack([x, y]), 9, 2))

    row = [flips(dx), flips(dy)]
    for velocity in velocities:
        row += describe(velocity, dt)
    row += describe(distance) + describe(mt / length, mt)
    for acceleration in accelerations:
        row += describe(acceleration, dt[1:])
    for side in (accelerations[0] > 0, accelerations[0] < 0):
        row += describe(accelerations[0][side], dt[1:][side])
    row += describe(np.arctan2(my, mx))
    row += std_first(describe(turn / mt[1:], mt[1:])) + std_first(describe(turn / length[1:]))
    row += deviation[:1] + deviation[2:] + describe(np.sqrt(sx * sx + sy * sy) / dt, dt)
    row += [distance.sum(), t[-1] - t[0], ideal / distance.sum(), np.count_nonzero(dot < 0)]
    return np.array([row])
