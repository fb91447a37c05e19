import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { rowOf, type Matrix, type Recording } from "@dismouse/preprocess";
import { sum } from "d3-array";
import type { SpeedCase, SpeedContext } from "./job.ts";

/**
 * Features of recordings that are already in memory, beside `peers/<job>.py`. Both sides start from the events, and
 * `rows` gives the middle row of each recording, by which the two are checked.
 */
export async function featuresCase(
  { scratch }: SpeedContext,
  {
    job,
    model,
    recordings,
    rows,
  }: { job: string; model: string; recordings: Recording[]; rows: () => ArrayLike<number>[] },
): Promise<SpeedCase> {
  const path = join(scratch, `${job}.f64`);
  const columns = recordings.flatMap(({ t, x, y, event }) => [[t.length], t, x, y, event]);
  await writeFile(
    path,
    columns.map((column) => new Uint8Array(Float64Array.from(column).buffer)),
  );
  return {
    job,
    model,
    amount: sum(recordings, ({ t }) => t.length),
    unit: "events",
    ours: rows,
    peers: [{ name: "numpy-scipy", module: "each_recording", args: { path, features: job } }],
    check(theirs) {
      rows().forEach((row, i) => {
        const expected = (theirs as number[][])[i];
        const column = expected.findIndex(
          (value, at) => !(Math.abs((row[at] || 0) - value) <= 1e-4 * (Math.abs(value) + 1e-2)),
        );
        if (column >= 0)
          throw new Error(
            `${job}: recording ${i}, column ${column} is ${row[column]}, and NumPy's ${expected[column]}.`,
          );
      });
    },
  };
}

/** A copy of the middle row, which lets the rest be freed. */
export function middleRow(matrix: Matrix): ArrayLike<number> {
  return rowOf(matrix, matrix.rows >> 1).slice();
}
