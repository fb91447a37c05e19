import { InputError, rowOf, type JobOptions, type Matrix } from "@dismouse/preprocess";
import { maxIndex } from "d3-array";

/** What every learner accepts. */
export interface FitOptions extends JobOptions {
  /** Default 0. */
  seed?: number;
}

/** A fitted model of a class. It holds nothing that needs freeing. */
export interface Classifier {
  /** The labels seen in training, sorted. */
  classes: readonly string[];
  /** `[rows, classes]`; each row sums to 1. */
  probabilities: (x: Matrix) => Promise<Matrix>;
}

/** A fitted model of a number. */
export interface Regressor {
  predict: (x: Matrix) => Promise<Float64Array>;
}

/** Fits a classifier to a label for each row. */
export type Learner = (x: Matrix, labels: readonly string[], options?: FitOptions) => Promise<Classifier>;

/** Fits a regressor to a number for each row. */
export type NumberLearner = (x: Matrix, targets: ArrayLike<number>, options?: FitOptions) => Promise<Regressor>;

/** The most probable class of each row. */
export async function predict(classifier: Classifier, x: Matrix): Promise<string[]> {
  return mostProbable(await classifier.probabilities(x), classifier.classes);
}

/** The class of the largest value in each row. */
export function mostProbable(probabilities: Matrix, classes: readonly string[]): string[] {
  return Array.from({ length: probabilities.rows }, (_, row) => classes[maxIndex(rowOf(probabilities, row))]);
}

/** Refuses examples that nothing can be fitted to. */
export function checkExamples({ rows, columns }: Matrix, targets: ArrayLike<unknown>): void {
  if (rows === 0 || columns === 0) {
    throw new InputError(`The training table has ${rows} rows and ${columns} columns. Give at least one of each.`);
  }
  if (targets.length !== rows) {
    throw new InputError(`The training table has ${rows} rows but ${targets.length} labels. Give one label a row.`);
  }
}

/** Refuses a table that is not as wide as the one a model was fitted to. */
export function checkWidth({ columns }: Matrix, fitted: number): void {
  if (columns !== fitted) {
    throw new InputError(`The table has ${columns} columns, but ${fitted} were fitted. Give the same features.`);
  }
}

/** Turns a row of log-odds into probabilities, in place, and returns the log of their former total. */
export function softmax(logits: Float32Array | Float64Array): number {
  let [top, total] = [-Infinity, 0];
  for (let k = 0; k < logits.length; k++) if (logits[k] > top) top = logits[k];
  for (let k = 0; k < logits.length; k++) total += logits[k] = Math.exp(logits[k] - top);
  for (let k = 0; k < logits.length; k++) logits[k] /= total;
  return top + Math.log(total);
}

/** {@link softmax} of every row, in place. */
export function softmaxRows(logits: Matrix): Matrix {
  for (let row = 0; row < logits.rows; row++) softmax(rowOf(logits, row));
  return logits;
}

let lastBreak = 0;

/** Reports progress, and now and then lets the event loop run, so that a signal can stop a long fit. */
export async function checkpoint({ onProgress, signal }: JobOptions, done: number, total: number): Promise<void> {
  onProgress?.(done, total);
  if (performance.now() - lastBreak > 200) {
    await new Promise((resolve) => setTimeout(resolve));
    lastBreak = performance.now();
  }
  signal?.throwIfAborted();
}

/** Gives a plain function the asynchronous shape that all models share. */
export function deferred<Result>(compute: (x: Matrix) => Result): (x: Matrix) => Promise<Result> {
  return (x) => Promise.try(compute, x);
}
