"""Writes answers.json: NumPy's and SciPy's features of one made-up recording. Run it from this folder."""

import json
import sys

import numpy as np

sys.path.insert(0, "../../../../apps/bench/peers")
import dynamics
import window

random = np.random.default_rng(1)
n = 1300
t = np.cumsum(random.choice([0, 8, 9, 16, 300], n, p=[0.05, 0.6, 0.2, 0.147, 0.003])).astype(float)
drift = np.repeat(random.normal(0, 4, (n // 50, 2)) * (random.random((n // 50, 1)) > 0.2), 50, axis=0)
x, y = np.cumsum(np.round(drift * random.gamma(2, 0.5, (n, 2))), axis=0).T + 500
event = np.zeros(n)
answers = {
    **{name: values.astype(int).tolist() for name, values in zip("txy", (t, x, y))},
    "window": [[float(f"{value:.7g}") for value in row] for row in window.features(t, x, y, event)],
    "dynamics": {count: dynamics.features(*(c[:count] for c in (t, x, y, event)))[0].tolist() for count in (200, n)},
}
with open("answers.json", "w") as file:
    json.dump(answers, file)
