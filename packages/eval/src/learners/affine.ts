import type { Matrix } from "@dismouse/preprocess";
import { zeros } from "../tables.ts";

/** `x · weightsᵀ + biases`, where `parameters` holds the weights, `[outputs, columns]`, and then the biases. */
export function affine(x: Matrix<Float64Array>, parameters: Float64Array, outputs: number): Matrix<Float64Array> {
  const { rows, columns, values } = x;
  const result = zeros(rows, outputs);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < outputs; k++) {
      let sum = parameters[outputs * columns + k];
      for (let c = 0; c < columns; c++) sum += values[row * columns + c] * parameters[k * columns + c];
      result.values[row * outputs + k] = sum;
    }
  }
  return result;
}

/** Carries the slopes of a loss in {@link affine}'s result back to its parameters, and adds them to `gradient`. */
export function addAffineGradient(x: Matrix<Float64Array>, slopes: Matrix<Float64Array>, gradient: Float64Array): void {
  const { rows, columns, values } = x;
  const outputs = slopes.columns;
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < outputs; k++) {
      const slope = slopes.values[row * outputs + k];
      gradient[outputs * columns + k] += slope;
      for (let c = 0; c < columns; c++) gradient[k * columns + c] += slope * values[row * columns + c];
    }
  }
}
