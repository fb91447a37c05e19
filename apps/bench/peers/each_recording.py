"""Runs window.py or dynamics.py on every recording in a file of float64: a count, then t, x, y and event."""

import importlib

import numpy as np


def prepare(path, features):
    compute = importlib.import_module(features).features
    numbers, recordings, at = np.fromfile(path), [], 0
    while at < len(numbers):
        count = int(numbers[at])
        t, x, y, event = numbers[at + 1 : at + 1 + 4 * count].reshape(4, count)
        recordings.append((t, x, y, event.astype(np.uint8)))
        at += 1 + 4 * count

    def run():
        tables = (compute(*recording) for recording in recordings)
        return [np.nan_to_num(table[len(table) // 2]) for table in tables]

    return run
