import { createRandom, type Matrix } from "@dismouse/preprocess";
import { greatest } from "d3-array";
import { crossValidate, type HeldOutClasses } from "./cross-validate.ts";
import { softmaxRows, type Classifier, type FitOptions, type Learner } from "./learners/learner.ts";
import { classFigures } from "./scores/classes.ts";
import { rocCurve } from "./scores/ranking.ts";
import type { Split } from "./splits.ts";
import { positionsOf, takeColumns } from "./tables.ts";
import type { Selector } from "./transforms/select.ts";
import type { Transform } from "./transforms/standardise.ts";

/** A learner that first chooses its columns, from its training rows alone. */
export function withSelection(learner: Learner, select: Selector): Learner {
  return async (x, labels, options) => {
    const columns = await select(x, labels, { ...options, onProgress: undefined });
    return withTransform(learner, () => (rows) => takeColumns(rows, columns))(x, labels, options);
  };
}

/** A learner that first fits a change of features, to its training rows alone. */
export function withTransform(learner: Learner, fitTransform: (x: Matrix) => Transform): Learner {
  return async (x, labels, options) => {
    const transform = fitTransform(x);
    const classifier = await learner(transform(x), labels, options);
    return { classes: classifier.classes, probabilities: async (test) => classifier.probabilities(transform(test)) };
  };
}

/** Settings of {@link randomSearch}. */
export interface SearchOptions<Settings> extends FitOptions {
  learner: (x: Matrix, labels: readonly string[], options: FitOptions & NoInfer<Settings>) => ReturnType<Learner>;
  /** The values that each setting may take. */
  space: { [Name in keyof Settings]: readonly Settings[Name][] };
  /** Default 10. */
  trials?: number;
  /** Higher is better. Default: balanced accuracy. */
  measure?: (heldOut: HeldOutClasses) => number;
}

/** The best settings that a search met. */
export interface SearchResult<Settings> {
  settings: Settings;
  /** Optimistic, as it was chosen for being the highest: score the settings on other rows. */
  value: number;
  heldOut: HeldOutClasses;
}

/** Cross-validates distinct random settings. Pass training rows only, with a split of those rows. */
export async function randomSearch<Settings extends object>(
  x: Matrix,
  labels: readonly string[],
  split: Split,
  options: SearchOptions<Settings>,
): Promise<SearchResult<Settings>> {
  const { learner, space, trials = 10, seed = 0, signal, onProgress } = options;
  const { measure = ({ truth, predicted }) => classFigures(truth, predicted).balancedAccuracy } = options;
  const choices = Object.entries<readonly unknown[]>(space);
  const total = Math.min(
    Math.max(trials, 1),
    choices.reduce((size, [, values]) => size * values.length, 1),
  );
  const random = createRandom(seed, "search");
  const tried = new Map<string, SearchResult<Settings>>();
  while (tried.size < total) {
    const draw = choices.map(([, values]) => random.integer(values.length));
    if (tried.has(draw.join())) continue;
    const settings = Object.fromEntries(choices.map(([name, values], i) => [name, values[draw[i]]])) as Settings;
    const configured: Learner = (rows, known, fit) => learner(rows, known, { ...fit, ...settings });
    const heldOut = await crossValidate(x, labels, split, { learner: configured, seed, signal });
    tried.set(draw.join(), { settings, value: measure(heldOut), heldOut });
    onProgress?.(tried.size, total);
  }
  return greatest(tried.values(), ({ value }) => value) as SearchResult<Settings>;
}

/** The least score to accept, by Youden's J. Pass scores that were cross-validated within the training rows. */
export function tuneThreshold(positive: readonly boolean[], scores: ArrayLike<number>): number {
  const curve = rocCurve(positive, scores).slice(1);
  return (greatest(curve, (point) => point.truePositiveRate - point.falsePositiveRate) ?? curve[0]).threshold;
}

/** A classifier that multiplies each class's probability by a weight, which moves the thresholds between them. */
export function reweighted(classifier: Classifier, weights: readonly number[]): Classifier {
  async function probabilities(x: Matrix): Promise<Matrix> {
    const { values, ...shape } = await classifier.probabilities(x);
    return softmaxRows({
      ...shape,
      values: Float64Array.from(values, (p, i) => Math.log(p * weights[i % weights.length])),
    });
  }
  return { classes: classifier.classes, probabilities };
}

/** A learner that decides as if its classes were equally common, which is what balanced accuracy rewards. */
export function withEvenOdds(learner: Learner): Learner {
  return async (x, labels, options) => {
    const classifier = await learner(x, labels, options);
    const rows = positionsOf(labels);
    return reweighted(
      classifier,
      classifier.classes.map((label) => 1 / (rows.get(label)?.length ?? 1)),
    );
  };
}
