import { createSelection, select } from "./select.ts";

/** Statistics of a series. NaN marks one that too few values leave undefined. */
export type Description = Record<
  "max" | "min" | "q95" | "q5" | "mean_weighted" | "mean" | "median" | "std" | "sum",
  number
>;

const LEVELS = [0, 0.05, 0.5, 0.95, 1];
const selection = createSelection(2 * LEVELS.length);

// A long series is first counted into buckets by the top 12 bits of each value as a float32: sign, exponent and three
// more. Only the few buckets that hold a wanted rank are then searched.
const BUCKETED_FROM = 1024;
const BUCKET_SHIFT = 20;
const BUCKETS = 2 ** (32 - BUCKET_SHIFT);
const HALF = BUCKETS / 2;
const sizes = new Int32Array(BUCKETS);
const wanted = new Uint8Array(BUCKETS);
const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);
let buckets = new Uint16Array(BUCKETED_FROM);
let gathered = new Float64Array(BUCKETED_FROM);

/** Describes the first `count` values. Without `weights`, the weighted mean is the plain one. */
export function describe(values: Float64Array, count: number = values.length, weights?: Float64Array): Description {
  if (count === 0) {
    return { max: NaN, min: NaN, q95: NaN, q5: NaN, mean_weighted: NaN, mean: NaN, median: NaN, std: NaN, sum: 0 };
  }
  if (buckets.length < count) [buckets, gathered] = [new Uint16Array(2 * count), new Float64Array(2 * count)];
  if (count >= BUCKETED_FROM) sizes.fill(0);
  const moments = momentsOf(values, count, weights);
  const { ranks, found } = selection;
  LEVELS.forEach((level, i) => {
    ranks[2 * i] = Math.floor(level * (count - 1));
    ranks[2 * i + 1] = Math.ceil(level * (count - 1));
  });
  found[0] = 0;
  if (count < BUCKETED_FROM) select(values, count, selection);
  else selectBucketed(values, count);
  const [min, q5, median, q95, max] = LEVELS.map(
    (level, i) => found[2 * i] + (found[2 * i + 1] - found[2 * i]) * ((level * (count - 1)) % 1),
  );
  return { max, min, q95, q5, median, ...moments };
}

/** Also counts the values into their buckets, which costs little in the same pass. */
function momentsOf(
  values: Float64Array,
  count: number,
  weights?: Float64Array,
): Pick<Description, "mean" | "mean_weighted" | "std" | "sum"> {
  // Sums about one of the values keep their precision, and are exactly 0 for a constant.
  const origin = values[count >> 1];
  const by = weights ?? values;
  const keys = buckets;
  let sum = 0;
  let squares = 0;
  let weighted = 0;
  let weight = 0;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    float[0] = value;
    const bucket = bits[0] >>> BUCKET_SHIFT;
    keys[i] = bucket;
    sizes[bucket] = (sizes[bucket] + 1) | 0;
    sum += value - origin;
    squares += (value - origin) * (value - origin);
    weighted += value * by[i];
    weight += by[i];
  }
  const mean = origin + sum / count;
  const std = Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));
  return { mean, mean_weighted: weights ? weighted / weight : mean, std, sum: sum + origin * count };
}

function selectBucketed(values: Float64Array, count: number): void {
  const { ranks } = selection;
  const keys = buckets;
  const into = gathered;
  wanted.fill(0);
  for (let order = 0, next = 0, seen = 0, skipped = 0; next < ranks.length; order++) {
    // Negative numbers have the upper half of the buckets, in falling order.
    const bucket = order < HALF ? BUCKETS - 1 - order : order - HALF;
    const size = sizes[bucket];
    if (size === 0) continue;
    seen += size;
    if (ranks[next] >= seen) skipped += size;
    else wanted[bucket] = 1;
    while (next < ranks.length && ranks[next] < seen) ranks[next++] -= skipped;
  }
  let kept = 0;
  for (let i = 0; i < count; i++) {
    into[kept] = values[i];
    kept = (kept + wanted[keys[i] & (BUCKETS - 1)]) | 0;
  }
  select(into, kept, selection);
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
