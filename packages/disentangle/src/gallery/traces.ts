import {
  elapsedAt,
  rowOf,
  WINDOW_SAMPLES,
  type JobOptions,
  type Matrix,
  type MouseWindow,
  type Recording,
} from "@dismouse/preprocess";
import { sum } from "d3-array";
import { adjoiningWindows, sliceRows } from "../codes.ts";
import { CODE_SIZE } from "../config.ts";
import type { Model } from "../model.ts";
import { concatenate } from "../window-inputs.ts";

/** All that recognition asks of a model. */
export type Embedder = Pick<Model, "id" | "embed">;

/** E_user of each adjoining 8 s that has movement, and the seconds of movement in it. */
export interface Trace {
  codes: Matrix<Float32Array>;
  seconds: Float32Array;
}

/** Some movement summed up: a direction of unit length, and how many seconds of movement it rests on. */
export interface Summary {
  code: Float32Array;
  seconds: number;
}

const WINDOW_SECONDS = elapsedAt(WINDOW_SAMPLES) / 1000;
// Windows keep their whole tracks in memory.
const AT_ONCE = { windows: 1024, events: 200_000 };

/** A trace for each recording. */
export async function tracesOf(
  model: Embedder,
  recordings: readonly Recording[],
  { onProgress, signal }: JobOptions = {},
): Promise<Trace[]> {
  const traces: Trace[] = [];
  const allEvents = sum(recordings, ({ t }) => t.length);
  for (let doneEvents = 0; traces.length < recordings.length;) {
    const lists: MouseWindow[][] = [];
    let [windows, events] = [0, 0];
    while (traces.length + lists.length < recordings.length && windows < AT_ONCE.windows && events < AT_ONCE.events) {
      const recording = recordings[traces.length + lists.length];
      lists.push(adjoiningWindows(recording).filter(({ moving }) => moving > 0));
      windows += lists[lists.length - 1].length;
      events += recording.t.length;
    }
    const { user } = await model.embed(lists.flat(), { signal });
    let end = 0;
    for (const list of lists) {
      const seconds = Float32Array.from(list, ({ moving }) => moving * WINDOW_SECONDS);
      traces.push({ codes: sliceRows(user, end, (end += list.length)), seconds });
    }
    onProgress?.((doneEvents += events), allEvents);
  }
  return traces;
}

/** Traces one after another. */
export function joinTraces(traces: readonly Trace[]): Trace {
  const seconds = concatenate(traces.map((trace) => trace.seconds));
  return {
    codes: { rows: seconds.length, columns: CODE_SIZE, values: concatenate(traces.map(({ codes }) => codes.values)) },
    seconds,
  };
}

/** Pools the windows from `first` up to `end`. Each counts by its movement, so that idle time does not dilute a person. */
export function summarise({ codes, seconds }: Trace, first = 0, end = seconds.length): Summary {
  const code = new Float32Array(CODE_SIZE);
  for (let row = first; row < end; row++) rowOf(codes, row).forEach((value, i) => (code[i] += seconds[row] * value));
  const length = Math.hypot(...code) || 1;
  return { code: code.map((value) => value / length), seconds: sum(seconds.subarray(first, end)) };
}

/** The cosine of two summaries. */
export function similarity({ code: a }: Summary, { code: b }: Summary): number {
  let product = 0;
  for (let i = 0; i < CODE_SIZE; i++) product += a[i] * b[i];
  return product;
}

/** At most `most` of the items, evenly spaced. */
export function evenly<Item>(items: readonly Item[], most: number): Item[] {
  const length = Math.min(items.length, most);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}
