import type { Model } from "@dismouse/disentangle";
import { MAX_IDLE_MS, SAMPLE_RATE, WINDOW_SAMPLES } from "@dismouse/preprocess";

/**
 * What another language needs to embed windows, by file name: the encoders as ONNX for `batch` windows at a time, a
 * Python function that feeds them, and a description of their inputs.
 */
export function exportFiles(model: Model, { batch = 1 }: { batch?: number } = {}): Record<string, string | Uint8Array> {
  return {
    "encoders.onnx": model.toOnnx(batch),
    "dismouse_embed.py": pythonModule(model),
    // Not README.md, which would replace the user's own in a folder that has one.
    "encoders.md": description(model, batch),
  };
}

function description({ id, config }: Model, batch: number): string {
  const samples = `[${batch}, ${WINDOW_SAMPLES}]`;
  const area =
    config.preset === "default"
      ? "the screen if it is known, and otherwise the whole recording's range"
      : "the whole recording's range";
  return `# DisMouse encoders

\`encoders.onnx\` turns 8 s of mouse movement into E_user and E_nonuser. It holds model ${id}
(preset \`${config.preset}\`), whose codes cannot be compared with another model's.

Every tensor is float32. Samples lie on a ${SAMPLE_RATE} Hz grid that starts at the first event, and hold the last event.
An input that the model does not use is absent from the file.

| name | | shape | meaning |
|---|---|---|---|
| x, y | in | ${samples} | pixels, y pointing down |
| held | in | ${samples} | 1 while a button is down |
| scrolled | in | ${samples} | 1 where the wheel turned |
| area | in | [${batch}, 4] | left, top, width and height of ${area} |
| user, nonuser | out | [${batch}, 64] | the codes |

\`dismouse_embed.py\` needs NumPy and onnxruntime. It resamples one recording, with the columns of \`dismouse convert\`:

\`\`\`python
from dismouse_embed import embed

start_ms, user, nonuser = embed(log["t"], log["x"], log["y"], log["event"], screen=(1920, 1080))
\`\`\`
`;
}

function pythonModule({ config }: Model): string {
  return `"""Embeds one mouse recording with encoders.onnx, as \`dismouse embed\` does."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

RATE, SAMPLES, MAX_IDLE_MS, TOLERANCE_MS = ${SAMPLE_RATE}, ${WINDOW_SAMPLES}, ${MAX_IDLE_MS}, 0.005
USES_SCREEN = ${config.preset === "default" ? "True" : "False"}


def embed(t, x, y, event=None, screen=None):
    """Returns start_ms, E_user and E_nonuser, a row for each 8 s window, 1 s apart.

    t is in milliseconds and never falls. event holds move, down, up or scroll. screen is (width, height).
    """
    t, x, y = (np.asarray(column, float) for column in (t, x, y))
    event = np.full(len(t), "move") if event is None else np.asarray(event)
    if len(t) == 0 or not np.isfinite([t, x, y]).all() or (np.diff(t) < 0).any():
        raise ValueError("Give events in order of time, with no empty cell, as dismouse convert writes them.")
    starts, rows = zip(*_windows(t - t[0], x, y, event))
    area, inputs = _area(x, y, screen), _session().get_inputs()
    batch, codes = inputs[0].shape[0], []
    for first in range(0, len(rows), batch):
        part = [{**rows[min(i, len(rows) - 1)], "area": area} for i in range(first, first + batch)]
        feed = {i.name: np.array([row[i.name] for row in part], np.float32) for i in inputs}
        codes.append(_session().run(["user", "nonuser"], feed))
    return np.array(starts), *(np.concatenate(code)[: len(rows)] for code in zip(*codes))


@cache
def _session():
    return onnxruntime.InferenceSession(Path(__file__).with_name("encoders.onnx"))


def _windows(t, x, y, event):
    active = np.flatnonzero(np.r_[True, (event[1:] != "move") | (np.diff(x) != 0) | (np.diff(y) != 0)])
    for run in np.split(active, np.flatnonzero(np.diff(t[active]) > MAX_IDLE_MS + TOLERANCE_MS) + 1):
        sample = np.ceil((t[run] - t[run[0]] - TOLERANCE_MS) * RATE / 1000).astype(int)
        grid = np.arange(max(sample[-1] + 1, SAMPLES))
        last = run[np.searchsorted(sample, grid, "right") - 1]
        buttons = np.isin(event[run], ["down", "up"])
        held = np.r_[False, event[run][buttons] == "down"][np.searchsorted(sample[buttons], grid, "right")]
        track = {"x": x[last], "y": y[last], "held": held, "scrolled": np.isin(grid, sample[event[run] == "scroll"])}
        for start in range(0, len(grid) - SAMPLES + 1, RATE):
            yield t[run[0]] + start * 1000 / RATE, {name: v[start : start + SAMPLES] for name, v in track.items()}


def _area(x, y, screen):
    corner, size = np.array([x.min(), y.min()]), np.maximum([np.ptp(x), np.ptp(y)], 1)
    if screen is None or not USES_SCREEN:
        return np.r_[corner, size]
    half = np.array(screen) / 2
    centred = corner.min() < 0 and (corner >= -half - 1).all() and (corner + size <= half + 1).all()
    return np.r_[-half * centred, screen]
`;
}
