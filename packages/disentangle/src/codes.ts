import {
  toTracks,
  WINDOW_SAMPLES,
  windowAt,
  type Matrix,
  type MouseWindow,
  type Recording,
  type Track,
} from "@dismouse/preprocess";
import { CODE_SIZE } from "./config.ts";

/** The windows that cover a recording once, one for each row of its codes. */
export function adjoiningWindows(recording: Recording): MouseWindow[] {
  return toTracks(recording).flatMap((track) =>
    Array.from({ length: windowCount(track) }, (_, i) => windowAt(track, i * WINDOW_SAMPLES)),
  );
}

export function windowCount(track: Track): number {
  return Math.ceil(track.x.length / WINDOW_SAMPLES);
}

export function emptyCodes(rows: number): Matrix<Float32Array> {
  return { rows, columns: CODE_SIZE, values: new Float32Array(rows * CODE_SIZE) };
}

export function sliceRows({ values }: Matrix<Float32Array>, first: number, end: number): Matrix<Float32Array> {
  return { rows: end - first, columns: CODE_SIZE, values: values.slice(first * CODE_SIZE, end * CODE_SIZE) };
}

export function fillRows(codes: Matrix<Float32Array>, code: Float32Array): Matrix<Float32Array> {
  for (let row = 0; row < codes.rows; row++) codes.values.set(code, row * CODE_SIZE);
  return codes;
}

/** The mean row. */
export function meanCode({ rows, values }: Matrix<Float32Array>): Float32Array {
  const sum = new Float64Array(CODE_SIZE);
  values.forEach((value, i) => (sum[i % CODE_SIZE] += value));
  return Float32Array.from(sum, (value) => value / rows);
}
