import * as ev from "@dismouse/eval";
import { InputError, type JobOptions, type Matrix } from "@dismouse/preprocess";
import { spread } from "../analyse/sampling.ts";
import { holdoutColumn, planRounds, type DesignOptions, type Round } from "./design.ts";
import type { Examples } from "./examples.ts";
import { findTarget, type Target, type TargetOptions } from "./target.ts";

const CLASSIFIERS: Record<string, ev.Learner | undefined> = {
  mlp: ev.withEvenOdds(ev.fitMlp),
  linear: ev.withEvenOdds(ev.fitLogistic),
  forest: ev.withEvenOdds(ev.fitForest),
  boosting: ev.withEvenOdds(ev.fitBoostedTrees),
  bayes: ev.withEvenOdds(ev.fitNaiveBayes),
  knn: ev.withEvenOdds(ev.fitNeighbours),
  svm: ev.fitSvm,
};

const REGRESSORS: Record<string, ev.NumberLearner | undefined> = {
  mlp: ev.fitMlpRegressor,
  linear: ev.fitRidge,
  forest: ev.fitForestRegressor,
  boosting: ev.fitBoostedRegressor,
};

/** Settings of {@link evaluate}. */
export interface EvaluateOptions extends TargetOptions, DesignOptions, JobOptions {
  /** Default `mlp` for a class, and `linear` (ridge regression) for a number. */
  learner?: "mlp" | "linear" | "forest" | "boosting" | "bayes" | "knn" | "svm";
  /** About the most rows to use; more are thinned evenly. Default 20,000. */
  maxRows?: number;
}

/** How well one representation did on one group of test rows. The headline measure comes first. */
export interface RepresentationScores {
  representation: string;
  columns: number;
  testedOn: string;
  scores: Record<string, ev.Score>;
}

/** The scores of every representation, and the design that gave them. */
export interface Evaluation extends Pick<Examples, "noun" | "notices">, Pick<ev.Split, "by" | "leaky"> {
  label: string;
  kind: Target["kind"];
  learner: string;
  rows: number;
  people: number;
  /** The label's distinct values. */
  values: number;
  results: RepresentationScores[];
}

/** How well each representation predicts a label: on unseen people or, when the label is the person, on unseen recordings. */
export async function evaluate(given: Examples, options: EvaluateOptions): Promise<Evaluation> {
  const { seed, signal, onProgress, maxRows = 20_000 } = options;
  const { noun, notices } = given;
  const earlier = notices.length;
  const held = holdoutColumn(given, options.holdout);
  const target = thin(findTarget(given, options, held), given, maxRows);
  const { learner = target.kind === "number" ? "linear" : "mlp" } = options;
  const known = target.kind === "number" ? REGRESSORS : CLASSIFIERS;
  if (!Object.hasOwn(known, learner)) {
    throw new InputError(
      `The learner ${learner} cannot predict a ${target.kind}. Use one of ${Object.keys(known).join(", ")}.`,
    );
  }
  const rounds = planRounds(given, target, options);
  // Representing the rows counts as much as one cross-validation of each set.
  const report = (share: number): void => onProgress?.(Math.round(1000 * share), 1000);
  const embedding = 1 / (rounds.length + 2);
  const design = [given.subject, target.column, held ?? target.column];
  const sets = await given.represent(target.rows, design, {
    signal,
    onProgress: (done, total) => report((embedding * done) / total),
  });
  const jobs = rounds.flatMap((round) => [...sets].map(([representation, x]) => ({ round, representation, x })));
  const results: RepresentationScores[] = [];
  for (const [i, { round, representation, x }] of jobs.entries()) {
    const progress = (done: number, total: number): void =>
      report(embedding + ((1 - embedding) * (i + done / total)) / jobs.length);
    for (const scored of await score(x, target, round, learner, { seed, signal, onProgress: progress })) {
      results.push({ representation, columns: x.columns, ...scored });
    }
  }
  const distinct = (cells: string[]): number => new Set(ev.pick(cells, target.rows)).size;
  const { by, leaky } = rounds[0].split;
  const counts = { rows: target.rows.length, people: distinct(target.people), values: distinct(target.labels) };
  const own = notices.splice(earlier);
  return {
    label: target.column.name,
    kind: target.kind,
    learner,
    by,
    leaky,
    noun,
    ...counts,
    results,
    notices: [...new Set([...notices, ...own])],
  };
}

// Every recording, and every label within it, keeps its share.
function thin(target: Target, { recordings, noun, notices }: Examples, maxRows: number): Target {
  const { rows, labels, people, kind } = target;
  if (rows.length <= maxRows) return target;
  const strata = Map.groupBy(rows, (row) =>
    JSON.stringify([recordings?.[row] ?? people[row], kind === "class" && labels[row]]),
  );
  const kept = [...strata.values()].flatMap((own) => spread(own, Math.ceil((own.length * maxRows) / rows.length)));
  if (kept.length < rows.length)
    notices.push(`Using ${kept.length} of ${rows.length} ${noun}, evenly spread. Raise --max-rows for more.`);
  return { ...target, rows: kept };
}

async function score(
  x: Matrix,
  target: Target,
  { split, groups }: Round,
  learner: string,
  fit: ev.FitOptions,
): Promise<Pick<RepresentationScores, "testedOn" | "scores">[]> {
  const [labels, everyone] = [target.labels, target.people].map((all) => ev.pick(all, target.rows));
  const heldOut =
    target.kind === "number"
      ? await ev.crossValidateNumbers(x, labels.map(Number), split, {
          ...fit,
          learner: REGRESSORS[learner] as ev.NumberLearner,
        })
      : await ev.crossValidate(x, labels, split, { ...fit, learner: CLASSIFIERS[learner] as ev.Learner });
  return groups.flatMap(({ name: testedOn, has }) => {
    const own = ev.positionsWhere(heldOut.rows, has);
    if (own.length === 0) return [];
    const people = ev.pick(everyone, ev.pick(heldOut.rows, own));
    if (!("classes" in heldOut))
      return [
        { testedOn, scores: ev.scoreNumbers(ev.pick(heldOut.truth, own), ev.pick(heldOut.predicted, own), people) },
      ];
    const [truth, predicted] = [ev.pick(heldOut.truth, own), ev.pick(heldOut.predicted, own)];
    const { balancedAccuracy, accuracy, precision, recall, f1 } = ev.scoreClasses(truth, predicted, people);
    const scores: Record<string, ev.Score> =
      target.kind === "person"
        ? { accuracy: ev.scoreIdentification(truth, predicted), balanced_accuracy: balancedAccuracy }
        : { balanced_accuracy: balancedAccuracy, accuracy, precision, recall, f1 };
    if (heldOut.classes.length === 2 && target.kind === "class") {
      const positive = truth.map((label) => label === heldOut.classes[1]);
      Object.assign(scores, ev.scoreRanking(positive, ev.pick(ev.columnOf(heldOut.probabilities, 1), own), people));
    }
    return [{ testedOn, scores }];
  });
}
