/** One named column. Numbers use NaN for an empty cell, text the empty string. */
export interface Column {
  name: string;
  values: readonly string[] | Float32Array | Float64Array;
}

/** Columns of equal length, in the order in which they are written. */
export type Table = readonly Column[];
