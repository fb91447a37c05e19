import * as ev from "@dismouse/eval";
import { takeRows } from "@dismouse/preprocess";
import { range } from "d3-array";
import { evenly } from "../data/sets.ts";
import type { Experiment } from "../harness/experiment.ts";
import { runContest, tableMlp, type Method } from "./contest.ts";
import { trainingCorpus } from "./corpora.ts";
import { CHANCE, FEATURES, NONUSER, RAW, trainingSteps, USER, vae, withActivities } from "./inputs.ts";
import { HISTORY, IDENTIFICATION_BOTH_WAYS, NEXT_ACTIVITY, TASK, windowLimit } from "./problems.ts";

const BASELINES: Method[] = [
  { name: "features", input: FEATURES },
  { name: "features, L1", input: FEATURES, learner: ev.withSelection(tableMlp, ev.selectByL1) },
  { name: "features, tree", input: FEATURES, learner: ev.withSelection(tableMlp, ev.selectByTrees) },
  { name: "VAE μ", input: vae("mean") },
  { name: "VAE σ", input: vae("deviation") },
];

function baselines(...published: number[][]): Method[] {
  return BASELINES.map((method, i) => ({ ...method, baseline: true, published: published.map((column) => column[i]) }));
}

export const table2: Experiment = {
  name: "table2",
  run: async (bench) => [
    await runContest(bench, {
      title: "DisMouse Table 2: who moved",
      note:
        `Identification by the MLP on unseen recordings, from up to ${windowLimit(bench)} windows a data set. The leaky columns ` +
        "split overlapping windows at random, as the paper does. The published figures are from other data, and leaky. " +
        `The VAE trained for ${trainingSteps(bench, "vae")} steps on ${trainingCorpus(bench).name}. Each p is Wilcoxon's, over people.`,
      problems: IDENTIFICATION_BOTH_WAYS,
      published: ["ACTIVITY", "EMAKI"],
      champion: "E_user",
      methods: [
        ...baselines([36.62, 40.55, 37.4, 35.42, 23.86], [23.74, 24.22, 25.88, 26.2, 20.52]),
        { name: "E_user", input: USER, published: [51, 37.6] },
        { name: "E_nonuser", input: NONUSER, published: [28.35, 13.62] },
        { name: "x_T", input: CHANCE, published: [14.23, 11.19] },
      ],
    }),
  ],
};

export const table4: Experiment = {
  name: "table4",
  run: async (bench) => [
    await runContest(bench, {
      title: "DisMouse Table 4: what they did",
      note:
        "Accuracy of the MLP on unseen people; chance is the commonest class. In kh2017 the choice, left or right, is " +
        "predicted from the first three quarters of its trial. The published figures are from other data.",
      problems: [...NEXT_ACTIVITY, ...TASK],
      published: ["next activity, ACTIVITY", "task, EMAKI"],
      champion: "E_nonuser",
      methods: [
        ...baselines([58.61, 53.52, 55.68, 59.51, 57.86], [67.94, 67.49, 66.19, 67.59, 64.11]),
        { name: "E_nonuser", input: NONUSER, published: [63.68, 71.24] },
      ],
    }),
  ],
};

// Overlapping windows repeat each frame several times, and these models have a few dozen parameters.
const RAW_WINDOWS = 500;

function onRaw(fit: typeof ev.fitHmm | typeof ev.fitCrf): ev.Learner {
  return (x, labels, options) => {
    const rows = evenly(range(x.rows), RAW_WINDOWS);
    return fit(takeRows(x, rows), ev.pick(labels, rows), { ...options, channels: 2 });
  };
}

const lstm: ev.Learner = (x, labels, options) => ev.fitLstm(x, labels, { ...options, channels: x.columns / HISTORY });

const rivals = (...methods: Method[]): Method[] => methods.map((method) => ({ ...method, baseline: true }));

export const table7: Experiment = {
  name: "table7",
  run: async (bench) => [
    await runContest(bench, {
      title: "DisMouse Table 7: next activity",
      note: `Against methods made for the job, on unseen people. "Activities" are the last ${HISTORY}. The published figures are from other data.`,
      problems: NEXT_ACTIVITY,
      published: ["ACTIVITY"],
      champion: "E_nonuser and activities",
      methods: [
        ...rivals(
          {
            name: "features and activities, SVM",
            input: withActivities(FEATURES),
            learner: ev.fitSvm,
            published: [64.15],
          },
          {
            name: "features and activities, forest",
            input: withActivities(FEATURES),
            learner: ev.fitForest,
            published: [65.03],
          },
          {
            name: "features and activities, LSTM",
            input: withActivities(FEATURES, { asSteps: true }),
            learner: lstm,
            published: [73.34],
          },
        ),
        { name: "E_nonuser", input: NONUSER, published: [63.68] },
        { name: "E_nonuser and activities", input: withActivities(NONUSER), published: [83.04] },
      ],
    }),
    await runContest(bench, {
      title: "DisMouse Table 7: task",
      note: `On unseen people. The HMM and the CRF are fitted on ${RAW_WINDOWS} windows a fold. The published figures are from other data.`,
      problems: TASK,
      published: ["EMAKI"],
      champion: "E_nonuser",
      methods: [
        ...rivals(
          { name: "positions, HMM", input: RAW, learner: onRaw(ev.fitHmm), published: [40.87] },
          { name: "positions, CRF", input: RAW, learner: onRaw(ev.fitCrf), published: [43.65] },
          { name: "features, naive Bayes", input: FEATURES, learner: ev.fitNaiveBayes, published: [47.74] },
          { name: "features, KStar", input: FEATURES, learner: ev.fitKStar, published: [55.72] },
          { name: "features, forest", input: FEATURES, learner: ev.fitForest },
          { name: "features, MLP", input: FEATURES, published: [67.94] },
        ),
        { name: "E_nonuser", input: NONUSER, published: [71.24] },
      ],
    }),
    await runContest(bench, {
      title: "DisMouse Table 7: identification",
      note: "The splits of Table 2. The published figures are from other data, and leaky.",
      problems: IDENTIFICATION_BOTH_WAYS,
      published: ["ACTIVITY", "EMAKI"],
      champion: "E_user",
      methods: [
        ...rivals({ name: "features, kNN", input: FEATURES, learner: ev.fitNeighbours, published: [32.79, 24.04] }),
        { name: "E_user", input: USER, published: [51, 37.6] },
      ],
    }),
  ],
};
