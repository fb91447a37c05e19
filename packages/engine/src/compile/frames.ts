import type { GraphBuilder, Value } from "./graph.ts";

/** A signal `[1, frames, batch, channels]` as `[frames, batch, channels]`, with frames of zeros before and after. */
export function padFrames(graph: GraphBuilder, signal: Value, before: number, after: number): Value {
  const frames = graph.reshape(signal, signal.shape.slice(1));
  if (before + after === 0) return frames;
  const padding = graph.integers([before, 0, 0, after, 0, 0]);
  return graph.op("Pad", [frames, padding], frames.shape.with(0, before + frames.shape[0] + after));
}

/** Picks along the leading axis. */
export function gatherRows(graph: GraphBuilder, rows: Value, order: number[]): Value {
  return graph.op("Gather", [rows, graph.integers(order)], rows.shape.with(0, order.length));
}
