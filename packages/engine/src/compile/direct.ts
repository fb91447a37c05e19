// A three-tap convolution as one matrix product, on rows that hold each frame beside its two neighbours.
import { gatherRows, padFrames } from "./frames.ts";
import type { GraphBuilder, Value } from "./graph.ts";

const TAPS = 3;

/** Convolves `[1, frames, batch, in]` with `[3, 1, in, out]`. `backwards` gives the gradient of the signal instead. */
export function convolve(graph: GraphBuilder, signal: Value, filter: Value, backwards: boolean): Value {
  const taps = backwards ? graph.transpose(filter, [0, 1, 3, 2]) : filter;
  const [, , inputs, outputs] = taps.shape;
  const product = graph.matMul(patches(graph, signal, backwards), graph.reshape(taps, [TAPS * inputs, outputs]));
  return graph.reshape(product, signal.shape.with(3, outputs));
}

/** The gradient of {@link convolve}'s filter. It reuses the forward pass's patches. */
export function filterGradient(graph: GraphBuilder, signal: Value, gradient: Value): Value {
  const [, frames, batch, outputs] = gradient.shape;
  const rows = graph.reshape(gradient, [frames * batch, outputs]);
  const product = graph.matMul(patches(graph, signal, false), rows, { transposeA: true });
  return graph.reshape(product, [TAPS, 1, signal.shape[3], outputs]);
}

function patches(graph: GraphBuilder, signal: Value, reversed: boolean): Value {
  const [, frames, batch, channels] = signal.shape;
  const rows = graph.reshape(padFrames(graph, signal, 1, 1), [(frames + 2) * batch, channels]);
  const order = Array.from({ length: frames * batch * TAPS }, (_, i) => {
    const tap = reversed ? TAPS - 1 - (i % TAPS) : i % TAPS;
    return Math.floor(i / TAPS) + tap * batch;
  });
  return graph.reshape(gatherRows(graph, rows, order), [frames * batch, TAPS * channels]);
}
