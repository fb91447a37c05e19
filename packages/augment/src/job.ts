import type { Model } from "@dismouse/disentangle";
import { InputError, type JobOptions, type Recording } from "@dismouse/preprocess";

/** All that these jobs ask of a model. */
export type Generative = Pick<Model, "encode" | "decode" | "manner" | "config">;

/** What every job of this package accepts. */
export interface SeededOptions extends JobOptions {
  /** Default 0, except that `anonymise` takes its seed from the system. */
  seed?: number | string;
}

// Short trials fill the model's batches only if they go in together, and long logs must not all be decoded at once.
const BATCH_WORK = 30_000;
const LEAST_WORK = 100;

export function listOf(input: Recording | readonly Recording[]): readonly Recording[] {
  return "t" in input ? [input] : input;
}

export function durationOf({ t }: Recording): number {
  return t[t.length - 1] - t[0];
}

/** The cost of decoding a recording. Rests cost nothing, so events measure it better than time does. */
export function workOf({ t }: Recording): number {
  return t.length + LEAST_WORK;
}

/** Neighbouring items, in lists that are worth one call of the model. */
export function* batches<Item>(items: Iterable<Item>, work: (item: Item) => number): Generator<Item[]> {
  let [batch, total] = [new Array<Item>(), 0];
  for (const item of items) {
    batch.push(item);
    total += work(item);
    if (total < BATCH_WORK) continue;
    yield batch;
    [batch, total] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Shares out one job's progress: each call gives the options for the next `work` of the `total`. */
export function stages({ onProgress, signal }: JobOptions, total: number): (work: number) => JobOptions {
  let end = 0;
  return (work) => {
    signal?.throwIfAborted();
    const start = end;
    end += work;
    return {
      signal,
      onProgress: (done, all) => onProgress?.(Math.round(start + (work * done) / all), Math.round(total)),
    };
  };
}

/** Refuses a setting that lies outside its range. */
export function checkRange(name: string, value: number, least: number, most: number): void {
  if (value >= least && value <= most) return;
  throw new InputError(`${name} is ${value}. Give a number from ${least} to ${most}.`);
}
