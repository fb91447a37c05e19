// Selection is most of the time that features take. Mouse series are full of ties, and their order is hard for a
// processor to predict, so this quickselect splits three ways and does not branch on the values.

let front = new Float64Array(256);
let back = new Float64Array(256);

/** Ranks to find, from 0 and never falling, and room for the values at those ranks. */
export interface Selection {
  ranks: Int32Array;
  found: Float64Array;
}

/** Room for `size` ranks. */
export function createSelection(size: number): Selection {
  return { ranks: new Int32Array(size), found: new Float64Array(size) };
}

/**
 * Finds ranks among the first `count` values, and leaves those as they are. It starts from `found[0]` as a guess at
 * one of them, which changes the time that it takes but never the result.
 */
export function select(values: Float64Array, count: number, selection: Selection): void {
  if (front.length < count) [front, back] = [new Float64Array(2 * count), new Float64Array(2 * count)];
  selectWithin(values, 0, count, selection, 0, selection.ranks.length, selection.found[0]);
}

/** Finds `ranks[first..last)`, which all lie in `source[start..end)`. */
function selectWithin(
  source: Float64Array,
  start: number,
  end: number,
  selection: Selection,
  first: number,
  last: number,
  guess: number,
): void {
  const { ranks, found } = selection;
  for (let pivot = +guess; ; pivot = pivotOf(source, start, end)) {
    const target = source === front ? back : front;
    let low = start;
    let high = end - 1;
    for (let i = start; i < end; i++) {
      const value = source[i];
      target[low] = value;
      target[high] = value;
      low = (low + +(value < pivot)) | 0;
      high = (high - +(value > pivot)) | 0;
    }
    source = target;
    let lower = first;
    while (lower < last && ranks[lower] < low) lower++;
    let upper = lower;
    while (upper < last && ranks[upper] <= high) found[upper++] = pivot;
    if (upper < last) {
      if (lower > first) selectWithin(source, start, low, selection, first, lower, pivotOf(source, start, low));
      start = high + 1;
      first = upper;
    } else if (lower > first) {
      end = low;
      last = lower;
    } else return;
  }
}

function pivotOf(values: Float64Array, start: number, end: number): number {
  const quarter = (end - start) >> 2;
  const a = values[start + quarter];
  const b = values[(start + end) >> 1];
  const c = values[end - 1 - quarter];
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}
