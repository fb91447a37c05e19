import * as ev from "@dismouse/eval";
import { createRandom, shuffle, takeRows, type Matrix } from "@dismouse/preprocess";
import { range } from "d3-array";
import type { Bench } from "../harness/bench.ts";
import { readStudy } from "./data.ts";

/** The points activity as a problem of predicting sex, with the ten splits of the paper's section 4.7. */
export interface Problem {
  /** The 121 metrics, and then CPI and sensitivity. */
  x: Matrix;
  metrics: number;
  people: string[];
  sexes: string[];
  configurations: number[];
  split: ev.Split;
}

const TESTED_OF_EACH_SEX = 4;

// The respondents that each of the paper's trials tests, as its authors list them in their repository
// (micemicsresearch/micemicsresearch-mouse-dynamics-data-credibility, analysis/scripts/utils.py).
const PUBLISHED_TRIALS = [
  [3, 5, 7, 10, 11, 13, 24, 30],
  [3, 4, 6, 12, 15, 24, 32, 33],
  [3, 4, 8, 9, 12, 22, 23, 33],
  [3, 6, 8, 11, 22, 25, 27, 29],
  [9, 10, 12, 18, 21, 22, 25, 31],
  [3, 6, 11, 20, 21, 25, 27, 30],
  [2, 7, 14, 17, 18, 22, 28, 33],
  [4, 5, 11, 16, 25, 28, 29, 33],
  [2, 6, 10, 20, 21, 22, 27, 30],
  [3, 5, 8, 14, 24, 29, 31, 33],
];

export async function readProblem(bench: Bench): Promise<Problem> {
  const { seed, shuffleLabels } = bench.options;
  const study = await readStudy(bench, "points_aggregated_data");
  const people = study.text("respondent_id");
  const stated = new Map(study.text("sex").map((sex, row) => [people[row], sex]));
  const everyone = [...stated.keys()];
  const dealt = shuffleLabels ? shuffle([...stated.values()], createRandom(seed, "shuffle")) : [...stated.values()];
  const columns = [...study.metrics, "dpi", "sens"].map((name) => ({
    rows: people.length,
    columns: 1,
    values: Float64Array.from(study.numbers(name)),
  }));
  return {
    x: ev.joinColumns(...columns),
    metrics: study.metrics.length,
    people,
    sexes: people.map((person) => dealt[everyone.indexOf(person)]),
    configurations: study.configurations(),
    split: testing(
      people,
      PUBLISHED_TRIALS.map((tested) => tested.map(String)),
    ),
  };
}

/** The same problem, with trials that are drawn anew in the paper's way. */
export function withNewTrials(problem: Problem, count: number, seed: number): Problem {
  const groups = [...ev.positionsOf(problem.sexes).values()].map((rows) => new Set(ev.pick(problem.people, rows)));
  const trials = range(count).map((trial) =>
    groups.flatMap((group, i) =>
      shuffle([...group], createRandom(seed, "trial", trial, i)).slice(0, TESTED_OF_EACH_SEX),
    ),
  );
  return { ...problem, split: testing(problem.people, trials) };
}

function testing(people: string[], trials: string[][]): ev.Split {
  const folds = trials.map((tested) => ({
    train: ev.positionsWhere(people, (id) => !tested.includes(id)),
    test: ev.positionsWhere(people, (id) => tested.includes(id)),
  }));
  return { by: "person", leaky: false, folds };
}

/** The 15 metrics that differ most between the sexes in the given rows and, if asked for, CPI and sensitivity. */
export function topMetrics({ metrics }: Problem, withSettings = false): ev.Selector {
  return (x, labels) => [
    ...ev.selectByMannWhitney(ev.takeColumns(x, range(metrics)), labels),
    ...(withSettings ? [metrics, metrics + 1] : []),
  ];
}

/** The paper's preparation: selection, then Yeo–Johnson. */
export function prepared(learner: ev.Learner, select: ev.Selector): ev.Learner {
  return ev.withSelection(ev.withTransform(learner, ev.fitYeoJohnson), select);
}

/**
 * Table 6's recipe, all within one trial's training people: Mann–Whitney and then tree-based selection, random search,
 * and a threshold from the search's cross-validated ROC curve.
 */
export function tuned<Settings extends object>(
  problem: Problem,
  search: Pick<ev.SearchOptions<Settings>, "learner" | "space">,
): (train: number[]) => ev.Learner {
  return (train) => {
    const split = ev.splitByPerson(ev.pick(problem.people, train), { folds: 3, labels: ev.pick(problem.sexes, train) });
    const searched: ev.Learner = async (x, labels, options) => {
      const { settings, heldOut } = await ev.randomSearch(x, labels, split, {
        ...options,
        ...search,
        trials: 6,
        measure: (held) => ev.auc(...ranking(held)),
      });
      const threshold = Math.min(Math.max(ev.tuneThreshold(...ranking(heldOut)), 0.01), 0.99);
      return ev.reweighted(await search.learner(x, labels, { ...options, ...settings }), [threshold, 1 - threshold]);
    };
    return prepared(ev.withSelection(searched, ev.selectByTrees), topMetrics(problem));
  };
}

/** Whether each tested row is of the second class, and its probability of being so. */
export function ranking({ truth, classes, probabilities }: ev.HeldOutClasses): [boolean[], Float64Array] {
  return [truth.map((label) => label === classes[1]), ev.columnOf(probabilities, 1)];
}

/** Runs every trial, with a learner that may depend on the trial's training rows. */
export function runTrials(
  problem: Problem,
  learnerFor: (train: number[]) => ev.Learner,
  seed: number,
): Promise<ev.HeldOutClasses> {
  const waiting = problem.split.folds.values();
  const learner: ev.Learner = (x, labels, options) => learnerFor(waiting.next().value?.train ?? [])(x, labels, options);
  return ev.crossValidate(problem.x, problem.sexes, problem.split, { learner, seed });
}

/** The entries of some tested rows only. */
export function among(heldOut: ev.HeldOutClasses, wanted: (entry: number) => boolean): ev.HeldOutClasses {
  const { rows, folds, truth, predicted, classes, probabilities } = heldOut;
  const kept = range(rows.length).filter(wanted);
  const of = <Item>(items: Item[]): Item[] => ev.pick(items, kept);
  return {
    rows: of(rows),
    folds: of(folds),
    truth: of(truth),
    predicted: of(predicted),
    classes,
    probabilities: takeRows(probabilities, kept),
  };
}
