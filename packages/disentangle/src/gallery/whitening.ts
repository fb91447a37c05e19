import { rowOf } from "@dismouse/preprocess";
import { mean, range, sum } from "d3-array";
import { CODE_SIZE } from "../config.ts";
import { summarise, type Summary, type Trace } from "./traces.ts";

// The gallery's covariance counts for this much at most, and for less while it rests on few windows.
const MOST_TRUST = 0.6;
const FEW_WINDOWS = CODE_SIZE;

/**
 * Centres summaries on a gallery's people, and shrinks the directions in which one person's windows differ
 * (within-class covariance normalisation). What is left is what tells these people apart.
 */
export function fitWhitening(traces: readonly Trace[]): (summary: Summary) => Summary {
  const templates = traces.map((trace) => summarise(trace).code);
  const centre = range(CODE_SIZE).map((i) => mean(templates, (code) => code[i]) ?? 0);
  const factor = cholesky(withinCovariance(traces));
  return ({ code, seconds }) => {
    const white = new Float32Array(CODE_SIZE);
    factor.forEach((row, i) => (white[i] = (code[i] - centre[i] - dot(row, white, i)) / row[i]));
    const length = Math.hypot(...white) || 1;
    return { code: white.map((value) => value / length), seconds };
  };
}

function withinCovariance(traces: readonly Trace[]): Float64Array[] {
  const covariance = range(CODE_SIZE).map(() => new Float64Array(CODE_SIZE));
  for (const { codes, seconds } of traces) {
    const total = sum(seconds);
    const own = range(CODE_SIZE).map(
      (i) => sum(seconds, (weight, row) => weight * codes.values[row * CODE_SIZE + i]) / total,
    );
    seconds.forEach((weight, row) => {
      const offset = rowOf(codes, row).map((value, i) => value - own[i]);
      for (let i = 0; i < CODE_SIZE; i++)
        for (let j = 0; j <= i; j++) covariance[i][j] += weight * offset[i] * offset[j];
    });
  }
  const windows = sum(traces, ({ seconds }) => seconds.length - 1);
  const trust = (MOST_TRUST * windows) / (windows + FEW_WINDOWS);
  const scale = (trust * CODE_SIZE) / (sum(covariance, (row, i) => row[i]) || 1);
  return covariance.map((row, i) => row.map((value, j) => scale * value + (i === j ? 1 - trust : 0)));
}

/** Factors a lower triangle in place. */
function cholesky(rows: Float64Array[]): Float64Array[] {
  rows.forEach((row, i) => {
    for (let j = 0; j < i; j++) row[j] = (row[j] - dot(row, rows[j], j)) / rows[j][j];
    row[i] = Math.sqrt(row[i] - dot(row, row, i));
  });
  return rows;
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>, length: number): number {
  let product = 0;
  for (let i = 0; i < length; i++) product += a[i] * b[i];
  return product;
}
