import { takeRows, type Matrix } from "@dismouse/preprocess";
import { mostProbable, type FitOptions, type Learner, type NumberLearner } from "./learners/learner.ts";
import type { Split } from "./splits.ts";
import { encodeLabels, pick, zeros } from "./tables.ts";

/** Predictions for rows that were not fitted, fold after fold. Every list has an entry for each tested row. */
export interface HeldOut<Value> {
  /** Positions in the table that was split. */
  rows: number[];
  folds: number[];
  truth: Value[];
  predicted: Value[];
}

/** {@link HeldOut} classes, with their probabilities. */
export interface HeldOutClasses extends HeldOut<string> {
  classes: string[];
  /** `[tested rows, classes]`. A class that a fold's training rows lack gets 0. */
  probabilities: Matrix;
}

/** Fits a learner to each fold's training rows alone, and predicts its test rows. */
export async function crossValidate(
  x: Matrix,
  labels: readonly string[],
  split: Split,
  { learner, onProgress, ...options }: FitOptions & { learner: Learner },
): Promise<HeldOutClasses> {
  const { classes } = encodeLabels(labels);
  const { rows, folds } = testedRows(split);
  const probabilities = zeros(rows.length, classes.length);
  let done = 0;
  for (const [fold, { train, test }] of split.folds.entries()) {
    const classifier = await learner(takeRows(x, train), pick(labels, train), options);
    const { values } = await classifier.probabilities(takeRows(x, test));
    const columns = classifier.classes.map((label) => classes.indexOf(label));
    for (let i = 0, at = 0; i < test.length; i++, done++) {
      for (const column of columns) probabilities.values[done * classes.length + column] = values[at++];
    }
    onProgress?.(fold + 1, split.folds.length);
  }
  const predicted = mostProbable(probabilities, classes);
  return { rows, folds, truth: pick(labels, rows), predicted, classes, probabilities };
}

/** {@link crossValidate} for a number. */
export async function crossValidateNumbers(
  x: Matrix,
  targets: ArrayLike<number>,
  split: Split,
  { learner, onProgress, ...options }: FitOptions & { learner: NumberLearner },
): Promise<HeldOut<number>> {
  const { rows, folds } = testedRows(split);
  const predicted: number[] = [];
  for (const [fold, { train, test }] of split.folds.entries()) {
    const regressor = await learner(takeRows(x, train), pick(targets, train), options);
    for (const value of await regressor.predict(takeRows(x, test))) predicted.push(value);
    onProgress?.(fold + 1, split.folds.length);
  }
  return { rows, folds, truth: pick(targets, rows), predicted };
}

function testedRows({ folds }: Split): { rows: number[]; folds: number[] } {
  return { rows: folds.flatMap(({ test }) => test), folds: folds.flatMap(({ test }, fold) => test.map(() => fold)) };
}
