"""Runs the Spark job on two executors of this machine, killing one task midway, and compares it with one process."""

import argparse
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from pyspark import TaskContext
from pyspark.sql import SparkSession

import embed as job

KEY = ["user", "session", "start_ms"]
TASKS = 4


def dying_once(batches, command, schema, notes):
    """The first task to hand Spark some of its rows is killed."""
    context = TaskContext.get()
    # Each executor has a working folder of its own.
    Path(notes, f"attempt-{context.partitionId()}-{context.attemptNumber()}").write_text(os.getcwd())
    for batch in job.embed_partition(batches, command, schema):
        yield batch
        try:
            Path(notes, "killed").mkdir()
        except FileExistsError:
            continue
        yield batch  # Repeats that would show if this attempt's rows were kept.
        time.sleep(3)  # Spark starts the attempt's output file meanwhile.
        os.kill(os.getpid(), signal.SIGKILL)


def check(inputs, dismouse, folder):
    events, alone, output = (str(Path(folder, name)) for name in ("events.parquet", "alone.parquet", "spark"))
    subprocess.run([*dismouse, "convert", *inputs, "-o", events], check=True)
    subprocess.run([*dismouse, "embed", events, "-o", alone], check=True)
    count = len(pd.read_parquet(events, columns=["t"]))

    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    builder = SparkSession.builder.master("local-cluster[2,1,1024]")
    with job.session(builder.config(map={"spark.ui.enabled": "false", "spark.log.level": "ERROR"})) as spark:
        spark.sparkContext.addPyFile(job.__file__)
        job.embed(spark, [events], output, [*dismouse, "embed"], count // TASKS + 1, partial(dying_once, notes=folder))

    ours, expected = (pd.read_parquet(path).sort_values(KEY, ignore_index=True) for path in (output, alone))
    codes = expected.select_dtypes(np.float32).columns
    pd.testing.assert_frame_equal(ours.drop(columns=codes), expected.drop(columns=codes), check_exact=True)
    difference = np.abs(ours[codes].to_numpy() - expected[codes].to_numpy()).max()
    assert difference <= 1e-5, f"the codes differ by {difference}"
    attempts = list(Path(folder).glob("attempt-*"))
    executors = {attempt.read_text() for attempt in attempts}
    retries = [attempt for attempt in attempts if not attempt.name.endswith("-0")]
    assert len(executors) == 2, f"{len(executors)} executors ran"
    assert len(retries) == 1, f"{len(retries)} tasks were tried again"
    assert all(part.stat().st_mode & 0o077 == 0 for part in Path(output).glob("*.parquet")), "others can read the output"
    print(f"{count} events, {len(ours)} windows, 2 executors, 1 task killed; the codes differ by at most {difference}")


if __name__ == "__main__":
    checkout = ["node", str(Path(__file__).resolve().parents[1] / "apps/cli/dist/main.js")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", help="logs of any layout, with at least a dozen recordings")
    parser.add_argument("--dismouse", type=shlex.split, default=checkout, help="default: this checkout's build")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        check(flags.inputs, flags.dismouse, scratch)
