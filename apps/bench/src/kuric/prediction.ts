import * as ev from "@dismouse/eval";
import { colourOf } from "@dismouse/report/page";
import { draw } from "@dismouse/report/plot";
import * as Plot from "@observablehq/plot";
import { deviation, max, mean, range } from "d3-array";
import type { Bench } from "../harness/bench.ts";
import type { Experiment, Figure, Sheet } from "../harness/experiment.ts";
import {
  among,
  prepared,
  ranking,
  readProblem,
  runTrials,
  topMetrics,
  tuned,
  withNewTrials,
  type Problem,
} from "./trials.ts";

const LEARNERS: Record<string, ev.Learner> = {
  "logistic regression": ev.fitLogistic,
  "random forest": ev.fitForest,
  "linear SVM": (x, labels, options) => ev.fitSvm(x, labels, { ...options, kernel: "linear" }),
  "boosted trees": ev.fitBoostedTrees,
};

/** Published F1 scores, in the order of our rows. Those of boosted trees are CatBoost's, LightGBM's and XGBoost's. */
const PUBLISHED = {
  table5: [".608", ".606", ".591", ".586", ".533", ".526", ".587 / .583 / .566", ".589 / .570 / .584"],
  table6: [".575", ".585", ".592 (CatBoost)"],
  // prettier-ignore
  table7: [
    ".600", ".574", ".619", ".583", ".560", ".540", ".605", ".569", ".613", ".575", ".610", ".577",
    ".550 / .551 / .560", ".574 / .526 / .547", ".586 / .567 / .585", ".572 / .561 / .568",
  ],
};

const MEASURES = ["accuracy", "precision", "recall", "F1", "AUC"];

function figures(heldOut: ev.HeldOutClasses, { people }: Problem): Figure[] {
  const { accuracy, precision, recall, f1, auc } = ev.scoreFolds(heldOut, ev.pick(people, heldOut.rows));
  return [accuracy, precision, recall, f1, auc].map((score) => ({ ...score, unit: "number" }));
}

function experiment(name: string, run: (problem: Problem, seed: number) => Promise<Sheet[]>): Experiment {
  const compute = async (bench: Bench): Promise<Sheet[]> => run(await readProblem(bench), bench.options.seed);
  return { name, run: (bench) => bench.part(`Kuric ${name}`, { data: ["kuric"], model: false }, () => compute(bench)) };
}

export const table5 = experiment("table5", async (problem, seed) => {
  const rows: Sheet["rows"] = [];
  for (const [name, learner] of Object.entries(LEARNERS)) {
    for (const withSettings of [false, true]) {
      const select = topMetrics(problem, withSettings);
      const onEveryone = await select(problem.x, problem.sexes);
      const fair = await runTrials(problem, () => prepared(learner, select), seed);
      const leaky = await runTrials(problem, () => prepared(learner, () => onEveryone), seed);
      const label = withSettings ? `${name}, with CPI and sensitivity` : name;
      rows.push([
        label,
        ...figures(fair, problem),
        figures(leaky, problem)[3].value.toFixed(3),
        PUBLISHED.table5[rows.length],
      ]);
    }
  }
  const note =
    "Sex from 15 metrics, on unseen people: means of the authors' 10 trials, which each test 4 men and 4 women. Chance is 0.5. We choose the " +
    "15 on each trial's training people. The paper ranks them on everyone, test people included; the leaky column does the " +
    "same, and shows how much of the gap that explains. Our boosted trees stand beside CatBoost, LightGBM and XGBoost.";
  return [
    { title: "Kuric Table 5: predicting sex", note, header: ["model", ...MEASURES, "F1, leaky", "published F1"], rows },
  ];
});

const NEW_TRIALS = 100;

export const gap = experiment("gap", async (problem, seed) => {
  const select = topMetrics(problem);
  const onEveryone = await select(problem.x, problem.sexes);
  const selections = { "chosen on the training people": select, "chosen on everyone (leaky)": () => onEveryone };
  const rows: Sheet["rows"] = [];
  for (const [name, selector] of Object.entries(selections)) {
    const f1s = async (trials: Problem): Promise<number[]> => {
      const { folds, truth, predicted } = await runTrials(trials, () => prepared(ev.fitLogistic, selector), seed);
      return [...ev.positionsOf(folds).values()].map(
        (own) => ev.classFigures(ev.pick(truth, own), ev.pick(predicted, own)).f1,
      );
    };
    const [theirs, others] = [await f1s(problem), await f1s(withNewTrials(problem, NEW_TRIALS, seed))];
    const figures = [mean(theirs), mean(others), (deviation(others) ?? NaN) / Math.sqrt(theirs.length)];
    rows.push([name, ...figures.map((value) => (value ?? NaN).toFixed(3))]);
  }
  const header = ["the 15 metrics", "the authors' 10 trials", `${NEW_TRIALS} new trials`, "deviation of a mean of 10"];
  const note =
    "Logistic regression's F1, published as .608, by how its metrics are chosen and by which people are tested.";
  return [{ title: "Kuric Table 5: where a gap comes from", note, header, rows }];
});

export const table6 = experiment("table6", async (problem, seed) => {
  const recipes = {
    "logistic regression": tuned(problem, {
      learner: ev.fitLogistic,
      space: { c: [0.001, 0.01, 0.1, 1, 10], penalty: ["l1", "l2"] as const },
    }),
    "random forest": tuned(problem, {
      learner: ev.fitForest,
      space: { maxDepth: [2, 4, 8, Infinity], tries: [1, 2, 4] },
    }),
    "boosted trees": tuned(problem, {
      learner: ev.fitBoostedTrees,
      space: { maxDepth: [1, 2, 4], learningRate: [0.02, 0.05, 0.1], minLeaf: [10, 30], l2: [0, 3] },
    }),
  };
  const results: ev.HeldOutClasses[] = [];
  for (const recipe of Object.values(recipes)) results.push(await runTrials(problem, recipe, seed));
  return [
    {
      title: "Kuric Table 6: after tuning",
      note: "Selection, random search and the threshold use each trial's training people only. Chance is 0.5.",
      header: ["model", ...MEASURES, "published F1"],
      rows: Object.keys(recipes).map((name, i) => [name, ...figures(results[i], problem), PUBLISHED.table6[i]]),
    },
    {
      title: "Kuric Figure 5: ROC curve",
      note: "The tuned boosted trees: each trial in grey, and their mean in blue. The paper's CatBoost has an AUC of .621.",
      header: [],
      rows: [],
      svg: rocPicture(results[2]),
    },
  ];
});

export const table7 = experiment("table7", async (problem, seed) => {
  const rows: Sheet["rows"] = [];
  const named = (numbers: number[]): string => numbers.map((number) => `#${number}`).join(" ");
  for (const [name, learner] of Object.entries(LEARNERS)) {
    for (const seen of [range(1, 4), range(3, 6)]) {
      const isIn = (numbers: number[], row: number): boolean => numbers.includes(problem.configurations[row]);
      const split = ev.holdOut(
        problem.split,
        problem.configurations.map((number) => !seen.includes(number)),
      );
      const heldOut = await runTrials({ ...problem, split }, () => prepared(learner, topMetrics(problem)), seed);
      for (const tested of [seen, range(1, 6).filter((number) => !seen.includes(number))]) {
        const scores = figures(
          among(heldOut, (entry) => isIn(tested, heldOut.rows[entry])),
          problem,
        );
        rows.push([`${name}: ${named(seen)} → ${named(tested)}`, ...scores, PUBLISHED.table7[rows.length]]);
      }
    }
  }
  const note =
    "Fitted on the three slowest or the three fastest configurations, and tested on unseen people with those or the others. Chance is 0.5.";
  return [
    {
      title: "Kuric Table 7: across configurations",
      note,
      header: ["model: fitted → tested", ...MEASURES, "published F1"],
      rows,
    },
  ];
});

function rocPicture(heldOut: ev.HeldOutClasses): string {
  const curves = [...new Set(heldOut.folds)].map((fold) =>
    ev.rocCurve(...ranking(among(heldOut, (entry) => heldOut.folds[entry] === fold))),
  );
  const heightAt = (curve: ev.RocPoint[], rate: number): number | undefined =>
    max(curve, (point) => (point.falsePositiveRate <= rate ? point.truePositiveRate : 0));
  const average = range(101).map((step) => [step / 100, mean(curves, (curve) => heightAt(curve, step / 100))]);
  const axes = { x: "falsePositiveRate", y: "truePositiveRate" };
  return draw({
    ariaLabel: "ROC curves of the tuned boosted trees",
    ...{ height: 400, marginTop: 28, marginBottom: 38 },
    x: { label: "false positive rate" },
    y: { label: "true positive rate" },
    marks: [
      curves.map((curve) => Plot.line(curve, { ...axes, stroke: colourOf(9), strokeOpacity: 0.45, strokeWidth: 1 })),
      Plot.line([0, 1], { x: Plot.identity, y: Plot.identity, strokeDasharray: "4 4", strokeWidth: 1 }),
      Plot.line(average, { stroke: colourOf(0), strokeWidth: 2.5 }),
    ],
  }).markup;
}
