import { createRandom, type Matrix } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { encodeLabels } from "../../tables.ts";
import { checkExamples, checkpoint, deferred, type Classifier, type FitOptions, type Regressor } from "../learner.ts";
import { fitTargetScale } from "../target-scale.ts";
import { toBins, type Binned } from "./bins.ts";
import { Gini } from "./gini.ts";
import { newtonCriterion } from "./newton.ts";
import { growTree, sumTrees, type Criterion, type Tree } from "./tree.ts";

/** Settings of {@link fitForest} and {@link fitForestRegressor}. */
export interface ForestOptions extends FitOptions {
  /** Default 100. */
  trees?: number;
  /** Default: no limit. */
  maxDepth?: number;
  /** Columns tried at each node. Default: the square root of their number for a class, a third for a number. */
  tries?: number;
}

/** A fitted random forest. */
export interface Forest extends Classifier {
  /** Each column's share of the impurity that the trees removed. */
  importances: Float64Array;
}

/** Breiman's random forest, with Gini splits between 256 quantiles of each column. */
export async function fitForest(x: Matrix, labels: readonly string[], options: ForestOptions = {}): Promise<Forest> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const { columns } = x;
  const { trees, importances } = await bag(
    x,
    { ...options, tries: options.tries ?? Math.floor(Math.sqrt(columns)) },
    (binned, weights, share) => new Gini(binned, codes, classes.length, weights, share),
  );
  const baseline = new Float64Array(classes.length);
  return { classes, importances, probabilities: deferred((test) => sumTrees(trees, test, columns, baseline)) };
}

/** A random forest for a number. */
export async function fitForestRegressor(
  x: Matrix,
  targets: ArrayLike<number>,
  options: ForestOptions = {},
): Promise<Regressor> {
  checkExamples(x, targets);
  const { columns } = x;
  const { scaled, restore } = fitTargetScale(targets);
  const tries = options.tries ?? Math.ceil(columns / 3);
  const { trees } = await bag(x, { ...options, tries }, (binned, weights, scale) => {
    const slopes = scaled.map((target, row) => -target * weights[row]);
    const curvatures = Float64Array.from(weights);
    return newtonCriterion(binned, { slopes, curvatures, output: 0, scale, minLeaf: 1, l2: 0 });
  });
  return { predict: deferred((test) => restore(sumTrees(trees, test, columns, [0]).values)) };
}

async function bag(
  x: Matrix,
  options: ForestOptions & { tries: number },
  criterionFor: (binned: Binned, weights: Int32Array, share: number) => Criterion,
): Promise<{ trees: Tree[]; importances: Float64Array }> {
  const { trees: count = 100, maxDepth = Infinity, tries, seed = 0 } = options;
  const binned = toBins(x);
  const gains = new Float64Array(x.columns);
  const weights = new Int32Array(x.rows);
  const drawn = new Int32Array(x.rows);
  const trees: Tree[] = [];
  while (trees.length < count) {
    const random = createRandom(seed, "tree", trees.length);
    weights.fill(0);
    for (let i = 0; i < x.rows; i++) weights[random.integer(x.rows)]++;
    let size = 0;
    for (let row = 0; row < x.rows; row++) if (weights[row] > 0) drawn[size++] = row;
    const criterion = criterionFor(binned, weights, 1 / count);
    trees.push(growTree(binned, drawn.subarray(0, size), criterion, { maxDepth, tries, random, gains }));
    await checkpoint(options, trees.length, count);
  }
  const total = sum(gains) || 1;
  return { trees, importances: gains.map((gain) => gain / total) };
}
