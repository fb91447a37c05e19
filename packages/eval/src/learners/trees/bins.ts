import type { Matrix } from "@dismouse/preprocess";

/** The most bins that a column is cut into. */
export const BINS = 256;

// Quantiles of this many rows place 256 edges well enough, and sorting them costs little.
const SAMPLE_ROWS = 8192;

/** Features reduced to quantile bins, so that a split needs no sorting. Undefined values are the smallest. */
export interface Binned {
  rows: number;
  columns: number;
  /** `[columns, rows]`. */
  bins: Uint8Array;
  /** The least and the greatest value in each bin: `[columns, BINS]`. */
  least: Float64Array;
  greatest: Float64Array;
}

/** Cuts each column at its quantiles. A column with few distinct values keeps them all. */
export function toBins({ rows, columns, values }: Matrix): Binned {
  const bins = new Uint8Array(rows * columns);
  const least = new Float64Array(columns * BINS).fill(Infinity);
  const greatest = new Float64Array(columns * BINS).fill(-Infinity);
  const column = new Float64Array(rows);
  for (let c = 0; c < columns; c++) {
    for (let row = 0; row < rows; row++) {
      const value = values[row * columns + c];
      column[row] = Number.isNaN(value) ? -Infinity : value;
    }
    const edges = upperEdges(column);
    for (let row = 0; row < rows; row++) {
      const value = column[row];
      let bin = 0;
      for (let step = BINS / 2; step > 0; step >>= 1) bin += step & -Number(value > edges[bin + step - 1]);
      bins[c * rows + row] = bin;
      if (value < least[c * BINS + bin]) least[c * BINS + bin] = value;
      if (value > greatest[c * BINS + bin]) greatest[c * BINS + bin] = value;
    }
  }
  return { rows, columns, bins, least, greatest };
}

function upperEdges(column: Float64Array): Float64Array {
  const size = Math.min(column.length, SAMPLE_ROWS);
  const sorted = new Float64Array(size).map((_, i) => column[Math.floor((i * column.length) / size)]).sort();
  const edges = new Float64Array(BINS).fill(Infinity);
  const distinct = sorted.filter((value, i) => value !== sorted[i - 1]);
  if (distinct.length < BINS) {
    edges.set(distinct);
    return edges;
  }
  for (let bin = 0, start = 0; bin < BINS - 1 && start < size; bin++) {
    const edge = sorted[start + Math.ceil((size - start) / (BINS - bin)) - 1];
    edges[bin] = edge;
    while (sorted[start] <= edge) start++;
  }
  return edges;
}
