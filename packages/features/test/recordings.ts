import { rowOf } from "@dismouse/preprocess";
import * as fc from "fast-check";

/** A recording from rows of `[t, x, y, event, button]`; the last two default to a move. */
export function recordingOf(rows, rest = {}) {
  const [t, x, y] = [0, 1, 2].map((column) => Float64Array.from(rows, (row) => row[column]));
  const [event, button] = [3, 4].map((column) => Uint8Array.from(rows, (row) => row[column] ?? 0));
  return { user: "a", session: "1", t, x, y, event, button, labels: {}, ...rest };
}

/** A recording that visits `[x, y]` points 10 ms apart. */
export const through = (points, rest) =>
  recordingOf(
    points.map(([x, y], i) => [10 * i, x, y]),
    rest,
  );

/** One row of a matrix, by name. */
export const named = (matrix, names, row = 0) =>
  Object.fromEntries(names.map((name, i) => [name, rowOf(matrix, row)[i]]));

/** Random walks with rests, repeated timestamps and every kind of event. */
export const anyRecording = fc
  .array(
    fc.tuple(
      fc.constantFrom(0, 8, 16, 900),
      fc.integer({ min: -3, max: 3 }),
      fc.integer({ min: -3, max: 3 }),
      fc.constantFrom(0, 0, 0, 0, 1, 2, 3),
    ),
    { minLength: 1, maxLength: 80, size: "max" },
  )
  .map((steps) => {
    let [t, x, y] = [0, 400, 300];
    return recordingOf(
      steps.map(([dt, dx, dy, event]) => [(t += dt), (x += 7 * dx), (y += 7 * dy), event, event % 3 ? 1 : 0]),
    );
  });
