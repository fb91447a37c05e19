"""Reading Balabit with pandas, and cutting it into windows with vectorised NumPy."""

from pathlib import Path

import numpy as np
import pandas as pd

RATE, FRAMES, PER_FRAME, TOLERANCE_MS, MAX_IDLE_MS = 60, 160, 3, 0.005, 60_000
COLUMNS = {"client timestamp": np.float64, "button": "category", "state": "category", "x": np.float32, "y": np.float32}


def read(path, engine):
    """Returns each event's time in ms, position, and change of button: 1 down, -1 up, 0 none; and which are moves."""
    log = pd.read_csv(path, usecols=list(COLUMNS), dtype=COLUMNS, engine=engine)
    t, x, y = np.round(log["client timestamp"].to_numpy() * 1e6) / 1000, log["x"].to_numpy(), log["y"].to_numpy()
    scroll = (log["button"] == "Scroll").to_numpy()
    press = (log["state"] == "Pressed").to_numpy().astype(np.int8) - (log["state"] == "Released").to_numpy()
    move = ~scroll & (press == 0)
    placed = ~(scroll | (x == 65535) | (y == 65535))
    last_placed = np.maximum.accumulate(np.where(placed, np.arange(len(t)), -1))
    keep = (placed | ~move) & (last_placed >= 0)
    return t[keep], x[last_placed[keep]], y[last_placed[keep]], press[keep], move[keep]


def windows(t, x, y, press, move):
    """Yields each track's samples at 60 Hz, and the share of moving frames in each of its windows."""
    active = np.flatnonzero(np.r_[True, ~move[1:] | (np.diff(x) != 0) | (np.diff(y) != 0)])
    for run in np.split(active, np.flatnonzero(np.diff(t[active]) > MAX_IDLE_MS + TOLERANCE_MS) + 1):
        sample = np.maximum(0, np.ceil((t[run] - t[run[0]] - TOLERANCE_MS) * RATE / 1000)).astype(np.int64)
        lengths = np.diff(sample, append=max(sample[-1] + 1, FRAMES * PER_FRAME))
        held = press[run][np.maximum.accumulate(np.where(press[run] != 0, np.arange(len(run)), 0))] > 0
        xs, ys, held = (np.repeat(column, lengths) for column in (x[run], y[run], held))
        moves = np.r_[0, np.cumsum((np.diff(xs[::PER_FRAME]) != 0) | (np.diff(ys[::PER_FRAME]) != 0))]
        starts = np.arange(0, len(xs) - FRAMES * PER_FRAME + 1, RATE) // PER_FRAME
        yield (xs, ys, held), (moves[starts + FRAMES - 1] - moves[starts]) / (FRAMES - 1)


def prepare(folder, engine):
    def run():
        logs = [read(path, engine) for path in sorted(Path(folder).glob("*/*/session_*"))]
        tracks = [track for log in logs for track in windows(*log)]
        moving = np.concatenate([shares for _, shares in tracks])
        return {"events": sum(len(log[0]) for log in logs), "windows": len(moving), "moving": moving.sum()}

    return run
