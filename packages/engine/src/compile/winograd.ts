import { sizeOf, type Shape } from "../engine.ts";
import { gatherRows, padFrames } from "./frames.ts";
import type { GraphBuilder, Value } from "./graph.ts";

// Winograd's F(4, 3) (Lavin and Gray 2016): four outputs of a three-tap filter from six products instead of twelve.
// With frames as the leading axis, each transform is one matrix product and each gather copies long runs.
const OUTPUTS = 4;
const POINTS = 6;
// prettier-ignore
const SIGNAL_TRANSFORM = [
  [4, 0, -5, 0, 1, 0], [0, -4, -4, 1, 1, 0], [0, 4, -4, -1, 1, 0],
  [0, -2, -1, 2, 1, 0], [0, 2, -1, -2, 1, 0], [0, 4, 0, -5, 0, 1],
];
// prettier-ignore
const FILTER_TRANSFORM = [
  [1 / 4, 0, 0], [-1 / 6, -1 / 6, -1 / 6], [-1 / 6, 1 / 6, -1 / 6],
  [1 / 24, 1 / 12, 1 / 6], [1 / 24, -1 / 12, 1 / 6], [0, 0, 1],
];
// prettier-ignore
const OUTPUT_TRANSFORM = [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]];

/** Convolves `[1, frames, batch, in]` with `[3, 1, in, out]`. `backwards` gives the gradient of the signal instead. */
export function convolve(graph: GraphBuilder, signal: Value, filter: Value, backwards: boolean): Value {
  const [, frames, batch] = signal.shape;
  const taps = backwards ? FILTER_TRANSFORM.map((row) => row.toReversed()) : FILTER_TRANSFORM;
  const filters = transform(graph, taps, filter, filter.shape.slice(2));
  const products = graph.matMul(signalPoints(graph, signal), filters, { transposeB: backwards });
  const [tiles, channels] = [tileCount(frames), products.shape[2]];
  const phases = transform(graph, OUTPUT_TRANSFORM, products, [tiles, batch * channels]);
  const order = Array.from({ length: frames }, (_, frame) => (frame % OUTPUTS) * tiles + Math.floor(frame / OUTPUTS));
  const rows = graph.reshape(phases, [OUTPUTS * tiles, batch, channels]);
  return graph.reshape(gatherRows(graph, rows, order), [1, frames, batch, channels]);
}

/** The gradient of {@link convolve}'s filter. It reuses the forward pass's transformed signal. */
export function filterGradient(graph: GraphBuilder, signal: Value, gradient: Value): Value {
  const gradientPoints = tileAndTransform(graph, gradient, transposed(OUTPUT_TRANSFORM), 0);
  const products = graph.matMul(signalPoints(graph, signal), gradientPoints, { transposeA: true });
  return transform(graph, transposed(FILTER_TRANSFORM), products, [1, ...products.shape.slice(1)]);
}

function signalPoints(graph: GraphBuilder, signal: Value): Value {
  return tileAndTransform(graph, signal, SIGNAL_TRANSFORM, (POINTS - OUTPUTS) / 2);
}

/** Cuts frames into tiles that overlap by `margin` on each side, and gives `[points, tiles · batch, channels]`. */
function tileAndTransform(graph: GraphBuilder, signal: Value, matrix: number[][], margin: number): Value {
  const [, frames, batch, channels] = signal.shape;
  const tiles = tileCount(frames);
  const rows = padFrames(graph, signal, margin, tiles * OUTPUTS - frames + margin);
  const order = Array.from(
    { length: matrix[0].length * tiles },
    (_, i) => (i % tiles) * OUTPUTS + Math.floor(i / tiles),
  );
  return transform(graph, matrix, gatherRows(graph, rows, order), [tiles * batch, channels]);
}

/** Applies a matrix along the leading axis. */
function transform(graph: GraphBuilder, matrix: number[][], value: Value, trailing: Shape): Value {
  const left = graph.constant(Float32Array.from(matrix.flat()), [matrix.length, matrix[0].length]);
  const product = graph.matMul(left, graph.reshape(value, [matrix[0].length, sizeOf(trailing)]));
  return graph.reshape(product, [matrix.length, ...trailing]);
}

function tileCount(frames: number): number {
  return Math.ceil(frames / OUTPUTS);
}

function transposed(matrix: number[][]): number[][] {
  return matrix[0].map((_, column) => matrix.map((row) => row[column]));
}
