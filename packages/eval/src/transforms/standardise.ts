import type { Matrix } from "@dismouse/preprocess";
import { checkWidth } from "../learners/learner.ts";
import { zeros } from "../tables.ts";

/** A change of features, fitted to training rows, that applies to any rows. */
export type Transform = (x: Matrix) => Matrix<Float64Array>;

// One wild value in a new row, or a column that was constant up to rounding, must not outweigh all the others.
const MAX_DEVIATIONS = 10;

/**
 * Gives each column mean 0 and deviation 1 on the rows passed here. An undefined value becomes the mean, and a
 * constant column is only centred. Other rows are kept within 10 deviations, or within the range seen here if wider.
 */
export function fitStandardiser({ rows, columns, values }: Matrix): Transform {
  const [counts, means, squares] = [0, 1, 2].map(() => new Float64Array(columns));
  const [least, greatest] = [Infinity, -Infinity].map((start) => new Float64Array(columns).fill(start));
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[at++];
      if (!Number.isFinite(value)) continue;
      const step = value - means[column];
      means[column] += step / ++counts[column];
      squares[column] += step * (value - means[column]);
      if (value < least[column]) least[column] = value;
      if (value > greatest[column]) greatest[column] = value;
    }
  }
  const scales = squares.map((sum, column) => {
    const deviation = Math.sqrt(sum / counts[column]);
    return deviation > 1e-12 * Math.abs(means[column]) ? 1 / deviation : 1;
  });
  const floors = least.map((value, column) => Math.min((value - means[column]) * scales[column], -MAX_DEVIATIONS));
  const ceilings = greatest.map((value, column) => Math.max((value - means[column]) * scales[column], MAX_DEVIATIONS));
  return (x) => {
    checkWidth(x, columns);
    const scaled = zeros(x.rows, columns);
    for (let row = 0, at = 0; row < x.rows; row++) {
      for (let column = 0; column < columns; column++, at++) {
        if (!Number.isFinite(x.values[at])) continue;
        const value = (x.values[at] - means[column]) * scales[column];
        scaled.values[at] = Math.min(Math.max(value, floors[column]), ceilings[column]);
      }
    }
    return scaled;
  };
}

/** {@link fitStandardiser} for rows that are sequences, `[steps, channels]`: each channel has one scale. */
export function fitChannelStandardiser(sequences: Matrix, channels: number): Transform {
  const asSteps = ({ values }: Matrix): Matrix => ({ rows: values.length / channels, columns: channels, values });
  const scale = fitStandardiser(asSteps(sequences));
  return (x) => {
    checkWidth(x, sequences.columns);
    return { ...x, values: scale(asSteps(x)).values };
  };
}
