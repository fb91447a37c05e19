import { mean } from "d3-array";
import type { HeldOutClasses } from "../cross-validate.ts";
import { columnOf, pick, positionsOf } from "../tables.ts";
import { scoreClasses, weighClasses, type ClassMeasure } from "./classes.ts";
import { resamplePeople, type Score, type ScoreOptions } from "./interval.ts";
import { weighRanking } from "./ranking.ts";

/**
 * Scores each fold on its own and takes the mean, as papers do. `people` has an entry for each tested row. The AUC is
 * NaN unless there are two classes.
 */
export function scoreFolds(
  { folds, truth, predicted, classes, probabilities }: HeldOutClasses,
  people: readonly string[],
  options?: ScoreOptions,
): Record<ClassMeasure | "auc", Score> {
  const pooled = Object.entries(scoreClasses(truth, predicted, people, { resamples: 0 }));
  const chance = { ...Object.fromEntries(pooled.map(([name, score]) => [name, score.chance])), auc: 0.5 };
  const scores = columnOf(probabilities, classes.length - 1);
  const scorers = [...positionsOf(folds).values()].map((rows) => {
    const ofClasses = weighClasses(pick(truth, rows), pick(predicted, rows));
    const ofRanking = weighRanking(
      rows.map((row) => truth[row] === classes[1]),
      pick(scores, rows),
    );
    return (all: Float64Array): Record<string, number> => {
      const weights = new Float64Array(rows.length).map((_, i) => all[rows[i]]);
      return { ...ofClasses(weights), auc: classes.length === 2 ? ofRanking(weights).auc : NaN };
    };
  });
  const figures = (weights: Float64Array): Record<string, number> => {
    const each = scorers.map((scorer) => scorer(weights));
    return Object.fromEntries(Object.keys(chance).map((name) => [name, mean(each, (fold) => fold[name]) ?? NaN]));
  };
  return resamplePeople<string>(people, figures, chance, options);
}
