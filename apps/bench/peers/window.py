"""The 75 window features in vectorised NumPy, from a recording's events."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

RATE, FRAMES, TOLERANCE_MS, MAX_IDLE_MS = 20, 160, 0.005, 60_000
BLOCK = 256  # Windows at a time, which keeps the working set in cache.


def held_tracks(t, x, y, event):
    """Yields each track's positions at 20 Hz, and how many windows it has."""
    active = np.flatnonzero(np.r_[True, (event[1:] != 0) | (np.diff(x) != 0) | (np.diff(y) != 0)])
    for run in np.split(active, np.flatnonzero(np.diff(t[active]) > MAX_IDLE_MS + TOLERANCE_MS) + 1):
        sample = np.maximum(0, np.ceil((t[run] - t[run[0]] - TOLERANCE_MS) * 60 / 1000))
        windows = int(max(0, sample[-1] + 1 - 3 * FRAMES)) // 60 + 1
        held = run[np.searchsorted(sample, 3 * np.arange(FRAMES + RATE * (windows - 1)), "right") - 1]
        yield x[held], y[held], windows


def summarise(rows):
    # One SIMD sort gives the median and both extremes, several times faster than np.median alone.
    rows = np.sort(rows, axis=1)
    n = rows.shape[1]
    mean = rows.mean(axis=1)
    centred = rows - mean[:, None]
    std = np.sqrt(np.einsum("ij,ij->i", centred, centred) / (n - 1))
    return mean, (rows[:, (n - 1) // 2] + rows[:, n // 2]) / 2, rows[:, -1], rows[:, 0], std


def track_features(x, y, windows):
    vx, vy = np.diff(x) * RATE, np.diff(y) * RATE
    speed = np.sqrt(vx * vx + vy * vy)
    turning = (speed[1:] > 0) & (speed[:-1] > 0)
    cross, dot = vx[:-1] * vy[1:] - vy[:-1] * vx[1:] + 0.0, vx[:-1] * vx[1:] + vy[:-1] * vy[1:]
    turn = np.where(turning, np.arctan2(cross, dot), 0)
    curvature = np.divide(turn * RATE, speed[1:], out=np.zeros_like(turn), where=turning)
    acceleration = np.diff(speed) * RATE
    series = [x, y, np.r_[0, np.cumsum(speed / RATE)], vx, vy, turn * RATE, speed]
    series += [np.diff(vx) * RATE, np.diff(vy) * RATE, acceleration, np.arctan2(vy, vx), turn]
    series += [np.diff(acceleration) * RATE, curvature]
    views = [sliding_window_view(s, FRAMES - (len(x) - len(s)))[::RATE] for s in series]
    for start in range(0, windows, BLOCK):
        xs, ys, travel, *motion = (view[start : start + BLOCK] for view in views)
        dx, dy = xs - xs[:, :1], ys - ys[:, :1]
        block = [xs, ys, travel - travel[:, :1], np.sqrt(dx * dx + dy * dy), *motion]
        yield np.stack([column for rows in block for column in summarise(rows)], axis=1, dtype=np.float32)


def features(t, x, y, event):
    return np.concatenate([block for track in held_tracks(t, x, y, event) for block in track_features(*track)])
