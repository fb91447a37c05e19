import { encodeLabels, positionsOf } from "../tables.ts";
import { checkLengths, resamplePeople, type Score, type ScoreOptions, type WeightedFigures } from "./interval.ts";
import { scoreMean } from "./numbers.ts";

/** The measures of predicted classes. Precision, recall and F1 are unweighted means over the classes. */
export type ClassMeasure = "accuracy" | "balancedAccuracy" | "precision" | "recall" | "f1";

/** The figures of {@link scoreClasses}, without intervals. */
export function classFigures(truth: readonly string[], predicted: readonly string[]): Record<ClassMeasure, number> {
  return weighClasses(truth, predicted)(new Float64Array(truth.length).fill(1));
}

/** Scores predicted classes. Chance is the commonest class's share for accuracy, and 1 / classes for the others. */
export function scoreClasses(
  truth: readonly string[],
  predicted: readonly string[],
  people: readonly string[],
  options?: ScoreOptions,
): Record<ClassMeasure, Score> {
  checkLengths(truth, predicted, people);
  const shares = [...positionsOf(truth).values()].map((rows) => rows.length / truth.length);
  const even = 1 / shares.length;
  const chance = { accuracy: Math.max(...shares), balancedAccuracy: even, precision: even, recall: even, f1: even };
  return resamplePeople(people, weighClasses(truth, predicted), chance, options);
}

/** The share of rows whose person was named rightly. Chance is 1 / people. */
export function scoreIdentification(
  people: readonly string[],
  predicted: readonly string[],
  options?: ScoreOptions,
): Score {
  checkLengths(people, predicted);
  const hits = people.map((person, row) => Number(person === predicted[row]));
  return scoreMean(hits, people, { ...options, chance: 1 / new Set(people).size });
}

export function weighClasses(truth: readonly string[], predicted: readonly string[]): WeightedFigures<ClassMeasure> {
  checkLengths(truth, predicted);
  const { classes, codes } = encodeLabels([...truth, ...predicted]);
  return (weights) => {
    const [actual, named, hits] = [0, 1, 2].map(() => new Float64Array(classes.length));
    for (let row = 0; row < truth.length; row++) {
      const guess = codes[truth.length + row];
      actual[codes[row]] += weights[row];
      named[guess] += weights[row];
      if (guess === codes[row]) hits[guess] += weights[row];
    }
    let [right, rows, present, involved, precision, recall, f1] = [0, 0, 0, 0, 0, 0, 0];
    for (let k = 0; k < classes.length; k++) {
      if (actual[k] + named[k] === 0) continue;
      involved++;
      if (actual[k] > 0) present++;
      right += hits[k];
      rows += actual[k];
      precision += hits[k] / (named[k] || 1);
      recall += hits[k] / (actual[k] || 1);
      f1 += (2 * hits[k]) / (actual[k] + named[k]);
    }
    return {
      accuracy: right / rows,
      balancedAccuracy: recall / present,
      precision: precision / involved,
      recall: recall / involved,
      f1: f1 / involved,
    };
  };
}
