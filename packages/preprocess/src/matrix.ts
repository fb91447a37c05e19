/** Numbers in row-major order: `values[row * columns + column]`. NaN marks an undefined value. */
export interface Matrix<Values extends Float32Array | Float64Array = Float32Array | Float64Array> {
  rows: number;
  columns: number;
  values: Values;
}

/** A view of one row; writing to it changes the matrix. */
export function rowOf<Values extends Float32Array | Float64Array>(matrix: Matrix<Values>, row: number): Values {
  return matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns) as Values;
}

/** A copy of the given rows, in the given order. */
export function takeRows<Values extends Float32Array | Float64Array>(
  matrix: Matrix<Values>,
  rows: ArrayLike<number>,
): Matrix<Values> {
  const { columns } = matrix;
  const values = new (matrix.values.constructor as new (length: number) => Values)(rows.length * columns);
  for (let i = 0; i < rows.length; i++) values.set(rowOf(matrix, rows[i]), i * columns);
  return { rows: rows.length, columns, values };
}
