import type { Matrix, MouseWindow } from "@dismouse/preprocess";
import { createFrames, SERIES } from "./frames.ts";
import { createSummariser, STATISTICS } from "./summaries.ts";

/** The columns of {@link windowFeatures}. */
export const WINDOW_FEATURE_NAMES: readonly string[] = Object.keys(SERIES).flatMap((series) =>
  STATISTICS.map((statistic) => `${series}_${statistic}`),
);

/** How many of the first columns describe x and y. The other 65 describe motion alone. */
export const POSITION_FEATURES: number = 2 * STATISTICS.length;

/** The 75 features of DisMouse's Table 6, a row a window, in pixels, seconds and radians. Every value is finite. */
export function windowFeatures(windows: readonly MouseWindow[]): Matrix<Float32Array> {
  const columns = WINDOW_FEATURE_NAMES.length;
  const values = new Float32Array(windows.length * columns);
  const frames = createFrames();
  const summarise = createSummariser(frames);
  for (let row = 0; row < windows.length; row++) {
    const { moving, track, start } = windows[row];
    const at = row * columns;
    if (moving > 0) summarise(frames.advance(windows[row]), values, at);
    else {
      // At rest, all but the place is 0.
      values.fill(track.x[start], at, at + STATISTICS.length - 1);
      values.fill(track.y[start], at + STATISTICS.length, at + POSITION_FEATURES - 1);
    }
  }
  return { rows: windows.length, columns, values };
}

/** The 65 columns of {@link windowFeatures} that do not say where on the screen the cursor was. */
export function motionFeatures({ rows, columns, values }: Matrix<Float32Array>): Matrix<Float32Array> {
  const kept = columns - POSITION_FEATURES;
  const motion = new Float32Array(rows * kept);
  for (let row = 0; row < rows; row++) {
    motion.set(values.subarray(row * columns + POSITION_FEATURES, (row + 1) * columns), row * kept);
  }
  return { rows, columns: kept, values: motion };
}
