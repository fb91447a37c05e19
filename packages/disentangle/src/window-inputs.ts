import { mapValues, sizeOf, type Arrays, type Shapes } from "@dismouse/engine";
import { WINDOW_SAMPLES, type Bounds, type Track } from "@dismouse/preprocess";

/** One window as the encoders take it: 60 Hz samples in pixels, and the area `[left, top, width, height]`. */
export const WINDOW_SHAPES: Shapes = {
  x: [WINDOW_SAMPLES],
  y: [WINDOW_SAMPLES],
  held: [WINDOW_SAMPLES],
  scrolled: [WINDOW_SAMPLES],
  area: [4],
};

/** Copies a window into one zeroed row, holding the last sample of a track that ends early. */
export function writeWindow(row: Arrays, track: Track, start: number, area: Bounds): void {
  for (const name of ["x", "y", "held"] as const) holdInto(row[name], track[name], start);
  row.scrolled.set(track.scrolled.subarray(start, start + WINDOW_SAMPLES));
  row.area.set([area.left, area.top, area.width, area.height]);
}

/** Fills `into` with the samples from `start` on, and then with the last of them. */
export function holdInto(into: Float32Array, samples: Float32Array | Uint8Array, start: number): void {
  const available = samples.subarray(start, start + into.length);
  into.set(available);
  into.fill(available[available.length - 1], available.length);
}

/** Zeroed arrays of `rows` rows, each row filled by `write`. */
export function buildRows(rowShapes: Shapes, rows: number, write: (row: Arrays, index: number) => void): Arrays {
  const widths = mapValues(rowShapes, sizeOf);
  const arrays = mapValues(widths, (width) => new Float32Array(rows * width));
  const names = Object.keys(widths);
  for (let index = 0; index < rows; index++) {
    const row: Arrays = {};
    for (const name of names) row[name] = arrays[name].subarray(index * widths[name], (index + 1) * widths[name]);
    write(row, index);
  }
  return arrays;
}

/** Arrays end to end. */
export function concatenate(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (joined.set(part, offset), offset + part.length), 0);
  return joined;
}

/** Runs the rows of many recordings as one batch, and gives each recording its own rows of the result. */
export async function runTogether(
  groups: readonly Arrays[],
  run: (inputs: Arrays) => Promise<Float32Array>,
): Promise<Float32Array[]> {
  if (groups.length === 0) return [];
  const joined = mapValues(groups[0], (_, name) => concatenate(groups.map((group) => group[name])));
  const [first] = Object.keys(joined);
  if (joined[first].length === 0) return groups.map(() => new Float32Array());
  const result = await run(joined);
  let end = 0;
  return groups.map((group) =>
    result.subarray(end, (end += (group[first].length * result.length) / joined[first].length)),
  );
}
