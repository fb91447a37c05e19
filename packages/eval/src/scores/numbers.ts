import { checkLengths, resamplePeople, type Score, type ScoreOptions } from "./interval.ts";

/** The mean of a figure that each row has, such as a hit or an error. */
export function scoreMean(
  values: ArrayLike<number>,
  people: readonly string[],
  { chance = NaN, ...options }: ScoreOptions & { chance?: number } = {},
): Score {
  checkLengths(values, people);
  return resamplePeople(people, (weights) => ({ mean: weightedMean(values, weights) }), { mean: chance }, options).mean;
}

/** Scores predicted numbers by R². Chance is 0, which is what always predicting the mean gives. */
export function scoreNumbers(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  people: readonly string[],
  options?: ScoreOptions,
): { r2: Score } {
  checkLengths(truth, predicted, people);
  const figures = (weights: Float64Array): { r2: number } => {
    const centre = weightedMean(truth, weights);
    let [residual, total] = [0, 0];
    for (let row = 0; row < truth.length; row++) {
      residual += weights[row] * (truth[row] - predicted[row]) ** 2;
      total += weights[row] * (truth[row] - centre) ** 2;
    }
    return { r2: total > (1e-12 * centre) ** 2 * truth.length ? 1 - residual / total : NaN };
  };
  return resamplePeople(people, figures, { r2: 0 }, options);
}

function weightedMean(values: ArrayLike<number>, weights: Float64Array): number {
  let [sum, count] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    sum += weights[row] * values[row];
    count += weights[row];
  }
  return sum / count;
}
