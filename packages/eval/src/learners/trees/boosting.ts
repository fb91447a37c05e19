import { createRandom, type Matrix } from "@dismouse/preprocess";
import { encodeLabels } from "../../tables.ts";
import { checkExamples, checkpoint, deferred, softmaxRows } from "../learner.ts";
import type { Classifier, FitOptions, Regressor } from "../learner.ts";
import { fitTargetScale } from "../target-scale.ts";
import { toBins } from "./bins.ts";
import { newtonCriterion } from "./newton.ts";
import { addTree, growTree, sumTrees, type Tree } from "./tree.ts";

/** Settings of {@link fitBoostedTrees} and {@link fitBoostedRegressor}. */
export interface BoostingOptions extends FitOptions {
  /** Default 100. */
  rounds?: number;
  /** Default 0.1. */
  learningRate?: number;
  /** Default 5. */
  maxDepth?: number;
  /** The fewest rows in a leaf. Default 20. */
  minLeaf?: number;
  /** The L2 penalty on leaf values. Default 0. */
  l2?: number;
}

interface Loss {
  baseline: number[];
  /** The outputs that get trees. */
  outputs: number[];
  /** Given the totals so far, the slope and the curvature of the loss in one output of one row. */
  at: (totals: Matrix<Float64Array>) => (row: number, output: number) => [number, number];
}

/** Gradient-boosted trees on histograms with Newton steps: the method of XGBoost, LightGBM and CatBoost. */
export async function fitBoostedTrees(
  x: Matrix,
  labels: readonly string[],
  options: BoostingOptions = {},
): Promise<Classifier> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const total = await boost(x, options, {
    baseline: classes.map((_, k) => Math.log(codes.filter((code) => code === k).length)),
    // One log-odds settles two classes.
    outputs: classes.length === 2 ? [1] : [...classes.keys()],
    at(totals) {
      const { values } = softmaxRows({ ...totals, values: totals.values.slice() });
      return (row, output) => {
        const p = values[row * classes.length + output];
        return [p - Number(codes[row] === output), p * (1 - p)];
      };
    },
  });
  return { classes, probabilities: deferred((test) => softmaxRows(total(test))) };
}

/** Gradient-boosted trees for a number, by squared error. */
export async function fitBoostedRegressor(
  x: Matrix,
  targets: ArrayLike<number>,
  options: BoostingOptions = {},
): Promise<Regressor> {
  checkExamples(x, targets);
  const { scaled, restore } = fitTargetScale(targets);
  const total = await boost(x, options, {
    baseline: [0],
    outputs: [0],
    at: (totals) => (row) => [totals.values[row] - scaled[row], 1],
  });
  return { predict: deferred((test) => restore(total(test).values)) };
}

async function boost(x: Matrix, options: BoostingOptions, loss: Loss): Promise<(test: Matrix) => Matrix> {
  const { rounds = 100, learningRate: scale = 0.1, maxDepth = 5, minLeaf = 20, l2 = 0, seed = 0 } = options;
  const { columns } = x;
  const binned = toBins(x);
  const growth = { maxDepth, tries: columns, random: createRandom(seed, "boosting") };
  const everyRow = Int32Array.from({ length: x.rows }, (_, row) => row);
  const [slopes, curvatures] = [new Float64Array(x.rows), new Float64Array(x.rows)];
  const trees: Tree[] = [];
  const totals = sumTrees(trees, x, columns, loss.baseline);
  for (let round = 1; round <= rounds; round++) {
    const derivatives = loss.at(totals);
    for (const output of loss.outputs) {
      for (let row = 0; row < x.rows; row++) [slopes[row], curvatures[row]] = derivatives(row, output);
      const criterion = newtonCriterion(binned, { slopes, curvatures, output, scale, minLeaf, l2 });
      const tree = growTree(binned, everyRow.slice(), criterion, growth);
      addTree(tree, x, totals);
      trees.push(tree);
    }
    await checkpoint(options, round, rounds);
  }
  return (test) => sumTrees(trees, test, columns, loss.baseline);
}
