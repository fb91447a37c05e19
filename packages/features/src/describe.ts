import { quantiles } from "./quantiles.ts";

/** Statistics of a series. NaN marks one that too few values leave undefined. */
export type Description = Record<
  "max" | "min" | "q95" | "q5" | "mean_weighted" | "mean" | "median" | "std" | "sum",
  number
>;

const LEVELS = [0.05, 0.5, 0.95];
const levels = new Float64Array(LEVELS.length);

/** Describes the first `count` values. Without `weights`, the weighted mean is the plain one. */
export function describe(values: Float64Array, count: number = values.length, weights?: Float64Array): Description {
  if (count === 0) {
    return { max: NaN, min: NaN, q95: NaN, q5: NaN, mean_weighted: NaN, mean: NaN, median: NaN, std: NaN, sum: 0 };
  }
  quantiles(values, count, LEVELS, levels, values[count >> 1]);
  // The median is within one deviation of the mean, so squares about it lose no precision.
  const median = levels[1];
  const by = weights ?? values;
  let sum = 0;
  let squares = 0;
  let weighted = 0;
  let weight = 0;
  let min = median;
  let max = median;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    sum += value - median;
    squares += (value - median) * (value - median);
    weighted += value * by[i];
    weight += by[i];
    if (value < min) min = value;
    if (value > max) max = value;
  }
  const mean = median + sum / count;
  return {
    max,
    min,
    q95: levels[2],
    q5: levels[0],
    mean_weighted: weights ? weighted / weight : mean,
    mean,
    median,
    std: Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1)),
    sum: sum + median * count,
  };
}

/** How often the sign changes. Zeros are passed over, so +, 0, − is one change. */
export function countSignChanges(values: Float64Array, count: number = values.length): number {
  let changes = 0;
  let sign = 0;
  for (let i = 0; i < count; i++) {
    const now = +(values[i] > 0) - +(values[i] < 0);
    changes += +(now * sign < 0);
    sign = now + sign * +(now === 0);
  }
  return changes;
}
