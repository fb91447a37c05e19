"""Embeds logs that outgrow one machine: Spark deals out whole recordings, and `dismouse embed -` does the rest."""

import argparse
import math
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

EVENT_COLUMNS = ["user", "session", "t", "x", "y", "event", "button"]
SETTING_COLUMNS = ["screen_width", "screen_height", "mouse_cpi", "mouse_sensitivity", "mouse_ecpi", "mouse_acceleration"]
CODE_SIZE = 64
BATCH_WINDOWS = 1024


def window_schema(event_columns):
    """The columns of `dismouse embed`. Spark must know them before any task runs."""
    fields = {"user": pa.string(), "session": pa.string()}
    fields |= {name: pa.float64() for name in ("start_ms", "padded", "moving")}
    fields |= {f"{code}_{i}": pa.float32() for code in ("user", "nonuser") for i in range(CODE_SIZE)}
    for name in event_columns:
        if name not in EVENT_COLUMNS + SETTING_COLUMNS:
            fields[f"{name}_label" if name in fields else name] = pa.string()
    return pa.schema(fields)


def embed_partition(batches, command, schema):
    """Pipes one partition through the command. It yields nothing unless the command succeeds."""
    first = next(batches, None)
    if first is None:
        return
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "errors"), "w+") as errors:
        output = Path(folder, "windows.parquet")
        arguments = [*command, "-", "--time-unit", "ms", "-o", output]
        # A command that stops early closes the pipe, and its own message says why.
        with suppress(BrokenPipeError), subprocess.Popen(arguments, stdin=subprocess.PIPE, stderr=errors) as process:
            with pq.ParquetWriter(process.stdin, first.schema) as writer:
                for batch in chain([first], batches):
                    writer.write_batch(batch)
        if process.wait() != 0:
            errors.seek(0)
            raise RuntimeError(f"{shlex.join(command)} exited {process.returncode}: {errors.read()}")
        for batch in pq.ParquetFile(output).iter_batches(BATCH_WINDOWS):
            # A label that no recording of this partition has is missing from its table.
            empty = pa.repeat("", batch.num_rows)
            columns = [batch[name] if name in batch.schema.names else empty for name in schema.names]
            yield pa.RecordBatch.from_arrays(columns, schema=schema)


def embed(spark, inputs, output, command, events_per_task, run_partition=embed_partition):
    events = spark.read.option("mergeSchema", True).parquet(*inputs)
    missing = [name for name in EVENT_COLUMNS if name not in events.columns]
    if missing:
        print(f"error: the input lacks {', '.join(missing)}. Write it with `dismouse convert`.", file=sys.stderr)
        sys.exit(2)
    columns = EVENT_COLUMNS + [name for name in events.columns if name not in EVENT_COLUMNS]
    quoted = [F.col(f"`{name.replace('`', '``')}`") for name in columns]
    schema = window_schema(columns)
    (
        # Events that share a time keep the order of their file, on every attempt of a task.
        events.select(*quoted, F.col("_metadata.file_path").alias("_file"), F.col("_metadata.row_index").alias("_row"))
        .repartition(max(1, math.ceil(events.count() / events_per_task)), "user", "session")
        .sortWithinPartitions("user", "session", "t", "_file", "_row")
        .drop("_file", "_row")
        .mapInArrow(partial(run_partition, command=command, schema=schema), from_arrow_schema(schema))
        .write.parquet(output)
    )


def session(builder=SparkSession.builder):
    # Embeddings are biometric data. Labels such as `rt` and `RT` are distinct.
    settings = {"spark.hadoop.fs.permissions.umask-mode": "077", "spark.sql.caseSensitive": "true"}
    return builder.appName("dismouse embed").config(map=settings).getOrCreate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", help="Parquet files or folders, in the layout of `dismouse convert`")
    parser.add_argument("-o", "--output", required=True, help="a folder of Parquet files, which must not exist yet")
    parser.add_argument("--command", default="dismouse embed", help="how executors run it (default: %(default)s)")
    parser.add_argument("--events-per-task", type=int, default=2_000_000, help="default: %(default)s")
    flags = parser.parse_args()
    embed(session(), flags.inputs, flags.output, shlex.split(flags.command), flags.events_per_task)
