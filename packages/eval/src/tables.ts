import { rowOf, type Matrix } from "@dismouse/preprocess";

/** A matrix of zeros. */
export function zeros(rows: number, columns: number): Matrix<Float64Array> {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

/** The items at the given positions, in that order. */
export function pick<Item>(items: ArrayLike<Item>, positions: ArrayLike<number>): Item[] {
  return Array.from(positions, (position) => items[position]);
}

/** The positions of the items that pass a test. */
export function positionsWhere<Item>(items: ArrayLike<Item>, test: (item: Item, row: number) => boolean): number[] {
  const positions: number[] = [];
  for (let i = 0; i < items.length; i++) if (test(items[i], i)) positions.push(i);
  return positions;
}

/** The positions of each distinct item, in order of first appearance. */
export function positionsOf<Item>(items: readonly Item[]): Map<Item, number[]> {
  return Map.groupBy(items.keys(), (position) => items[position]);
}

/** A copy of one column. */
export function columnOf({ rows, columns, values }: Matrix, column: number): Float64Array {
  const copy = new Float64Array(rows);
  for (let row = 0; row < rows; row++) copy[row] = values[row * columns + column];
  return copy;
}

/** A copy of the given columns, in the given order. */
export function takeColumns(x: Matrix, columns: readonly number[]): Matrix<Float64Array> {
  const taken = zeros(x.rows, columns.length);
  for (let row = 0, at = 0; row < x.rows; row++) {
    for (const column of columns) taken.values[at++] = x.values[row * x.columns + column];
  }
  return taken;
}

/** Matrices with the same rows, side by side. */
export function joinColumns(...parts: Matrix[]): Matrix<Float64Array> {
  const width = parts.reduce((sum, part) => sum + part.columns, 0);
  const joined = zeros(parts[0].rows, width);
  for (let row = 0, at = 0; row < joined.rows; row++) {
    for (const part of parts) {
      joined.values.set(rowOf(part, row), at);
      at += part.columns;
    }
  }
  return joined;
}

/** Matrices with the same columns, one below another. */
export function stackRows(...parts: Matrix[]): Matrix<Float64Array> {
  const height = parts.reduce((sum, part) => sum + part.rows, 0);
  const stacked = zeros(height, parts[0].columns);
  let at = 0;
  for (const { values } of parts) {
    stacked.values.set(values, at);
    at += values.length;
  }
  return stacked;
}

/** The distinct labels in sorted order, and the position of each row's label among them. */
export function encodeLabels(labels: readonly string[]): { classes: string[]; codes: Int32Array } {
  const classes = [...new Set(labels)].sort();
  const codeOf = new Map(classes.map((label, code) => [label, code]));
  return { classes, codes: Int32Array.from(labels, (label) => codeOf.get(label) as number) };
}

/** A column for each distinct label, in sorted order, that holds 1 in the rows with that label. */
export function oneHot(labels: readonly string[]): Matrix<Float64Array> {
  const { classes, codes } = encodeLabels(labels);
  const matrix = zeros(labels.length, classes.length);
  codes.forEach((code, row) => (matrix.values[row * classes.length + code] = 1));
  return matrix;
}
