// Selection is most of the time that features take. Mouse series are full of ties, and their order is hard for a
// processor to predict, so this quickselect splits three ways and does not branch on the values.

let front = new Float64Array(256);
let back = new Float64Array(256);
const ranks = new Int32Array(16);
const found = new Float64Array(16);

/**
 * Linearly interpolated quantiles of the first `count` values, at up to eight rising `levels`. A `guess` near one of
 * them makes it faster, and changes no result.
 */
export function quantiles(
  values: Float64Array,
  count: number,
  levels: readonly number[],
  into: Float64Array,
  guess: number,
): void {
  if (front.length < count) [front, back] = [new Float64Array(2 * count), new Float64Array(2 * count)];
  let wanted = 0;
  for (let i = 0; i < levels.length; i++) {
    const position = levels[i] * (count - 1);
    for (let rank = Math.floor(position); rank <= Math.ceil(position); rank++) {
      if (wanted === 0 || rank > ranks[wanted - 1]) ranks[wanted++] = rank;
    }
  }
  select(values, front, 0, count, 0, wanted, guess);
  for (let i = 0, at = 0; i < levels.length; i++) {
    const position = levels[i] * (count - 1);
    const below = Math.floor(position);
    while (ranks[at] < below) at++;
    into[i] = position === below ? found[at] : found[at] + (found[at + 1] - found[at]) * (position - below);
  }
}

/** Finds `ranks[first..last)`, which all lie in `source[start..end)`. */
function select(
  source: Float64Array,
  target: Float64Array,
  start: number,
  end: number,
  first: number,
  last: number,
  pivot: number,
): void {
  for (;;) {
    let low = start;
    let high = end - 1;
    for (let i = start; i < end; i++) {
      const value = source[i];
      target[low] = value;
      target[high] = value;
      low += +(value < pivot);
      high -= +(value > pivot);
    }
    let lower = first;
    while (lower < last && ranks[lower] < low) lower++;
    let upper = lower;
    while (upper < last && ranks[upper] <= high) found[upper++] = pivot;
    source = target;
    target = source === front ? back : front;
    if (upper < last) {
      if (lower > first) select(source, target, start, low, first, lower, pivotOf(source, start, low));
      start = high + 1;
      first = upper;
    } else if (lower > first) {
      end = low;
      last = lower;
    } else return;
    pivot = pivotOf(source, start, end);
  }
}

function pivotOf(values: Float64Array, start: number, end: number): number {
  const quarter = (end - start) >> 2;
  const a = values[start + quarter];
  const b = values[(start + end) >> 1];
  const c = values[end - 1 - quarter];
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}
