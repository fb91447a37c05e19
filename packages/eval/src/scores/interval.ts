import { createRandom, InputError } from "@dismouse/preprocess";
import { quantile } from "d3-array";
import { encodeLabels } from "../tables.ts";

/** A figure, what guessing would give, and a 95% interval from resampling people. */
export interface Score {
  value: number;
  /** NaN where guessing has no meaning, as for an error. */
  chance: number;
  /** Both ends are NaN with a single person. */
  low: number;
  high: number;
}

/** Settings of every score. */
export interface ScoreOptions {
  /** Default 1000. */
  resamples?: number;
  /** Default 0. */
  seed?: number;
}

/** Figures from rows that each count as many times as their person was drawn. */
export type WeightedFigures<Name extends string> = (weights: Float64Array) => Record<Name, number>;

/**
 * The percentile bootstrap over people. One person's rows are not independent, so resampling rows would give intervals
 * that are far too narrow.
 */
export function resamplePeople<Name extends string>(
  people: readonly string[],
  figures: WeightedFigures<Name>,
  chance: Record<Name, number>,
  { resamples = 1000, seed = 0 }: ScoreOptions = {},
): Record<Name, Score> {
  const { classes: everyone, codes } = encodeLabels(people);
  const random = createRandom(seed, "bootstrap");
  const weights = new Float64Array(people.length).fill(1);
  const observed = figures(weights);
  const draws = Array.from({ length: everyone.length > 1 ? resamples : 0 }, () => {
    const times = new Int32Array(everyone.length);
    for (let i = 0; i < everyone.length; i++) times[random.integer(everyone.length)]++;
    for (let row = 0; row < codes.length; row++) weights[row] = times[codes[row]];
    return figures(weights);
  });
  const scores = (Object.keys(observed) as Name[]).map((name) => {
    const [low, high] = [0.025, 0.975].map((p) => quantile(draws, p, (draw) => draw[name]) ?? NaN);
    return [name, { value: observed[name], chance: chance[name], low, high }];
  });
  return Object.fromEntries(scores) as Record<Name, Score>;
}

/** Refuses lists that do not line up row by row. */
export function checkLengths(...lists: ArrayLike<unknown>[]): void {
  const lengths = lists.map((list) => list.length);
  if (lengths.some((length) => length === 0 || length !== lengths[0])) {
    throw new InputError(`The lists to score have ${lengths.join(", ")} items. Give each one item for every row.`);
  }
}
