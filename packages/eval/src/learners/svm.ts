import { rowOf, takeRows, type Matrix } from "@dismouse/preprocess";
import { mean } from "d3-array";
import { encodeLabels, positionsWhere, zeros } from "../tables.ts";
import { fitStandardiser } from "../transforms/standardise.ts";
import { checkExamples, checkpoint, deferred, softmaxRows, type Classifier, type FitOptions } from "./learner.ts";
import { squaredDistances } from "./neighbours.ts";

/** Settings of {@link fitSvm}. */
export interface SvmOptions extends FitOptions {
  /** The cost of a margin error. Default 1. */
  c?: number;
  /** Default `gaussian`. */
  kernel?: "gaussian" | "linear";
  /** The Gaussian kernel is `exp(-gamma · distance²)`. Default: 1 / the number of columns that vary. */
  gamma?: number;
}

type Similarity = (squaredDistance: number) => number;

const CACHE_BYTES = 200e6;
const TOLERANCE = 1e-3;

/**
 * A support vector machine, one for each pair of classes, on standardised features. Its
 * probabilities rank rows and classes by votes and then margins; they are not calibrated.
 */
export async function fitSvm(x: Matrix, labels: readonly string[], options: SvmOptions = {}): Promise<Classifier> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const scaled = scale(x);
  const { c = 1, gamma = 1 / (x.columns * (mean(scaled.values, (value) => value * value) || 1)) } = options;
  // The weights sum to zero, so 1 − distance² / 2 gives the same machine as the dot product, with a diagonal of ones.
  const similarity: Similarity =
    options.kernel === "linear" ? (squared) => 1 - squared / 2 : (squared) => Math.exp(-gamma * squared);
  const supportOf = new Map<number, number>();
  const machines: { first: number; second: number; bias: number; terms: [support: number, weight: number][] }[] = [];
  for (let first = 0; first < classes.length; first++) {
    for (let second = first + 1; second < classes.length; second++) {
      const rows = positionsWhere(codes, (code) => code === first || code === second);
      const signs = Int8Array.from(rows, (row) => (codes[row] === first ? 1 : -1));
      const { weights, bias } = await solveDual(takeRows(scaled, rows), signs, {
        c,
        similarity,
        signal: options.signal,
      });
      const terms = positionsWhere(weights, (weight) => weight !== 0).map((i): [number, number] => [
        supportOf.getOrInsert(rows[i], supportOf.size),
        weights[i],
      ]);
      machines.push({ first, second, bias, terms });
      await checkpoint(options, machines.length, (classes.length * (classes.length - 1)) / 2);
    }
  }
  const supports = takeRows(scaled, [...supportOf.keys()]);
  const probabilities = deferred((test) => {
    const points = scale(test);
    const logits = zeros(test.rows, classes.length);
    for (let row = 0; row < test.rows; row++) {
      const kernel = kernelRow(supports, rowOf(points, row), similarity);
      const votes = rowOf(logits, row);
      const margins = new Float64Array(classes.length);
      for (const { first, second, bias, terms } of machines) {
        const margin = terms.reduce((sum, term) => sum + term[1] * kernel[term[0]], bias);
        votes[margin > 0 ? first : second]++;
        margins[first] += margin;
        margins[second] -= margin;
      }
      margins.forEach((margin, k) => (votes[k] += margin / (3 * (Math.abs(margin) + 1))));
    }
    return softmaxRows(logits);
  });
  return { classes, probabilities };
}

function kernelRow(x: Matrix<Float64Array>, point: Float64Array, similarity: Similarity): Float64Array {
  const row = squaredDistances(x, point, new Float64Array(x.rows));
  for (let i = 0; i < row.length; i++) row[i] = similarity(row[i]);
  return row;
}

// Sequential minimal optimisation with second-order selection (Fan, Chen and Lin 2005). `weights` are sign × alpha.
async function solveDual(
  x: Matrix<Float64Array>,
  signs: Int8Array,
  { c, similarity, signal }: { c: number; similarity: Similarity; signal?: AbortSignal },
): Promise<{ weights: Float64Array; bias: number }> {
  const cache = new Map<number, Float64Array>();
  const kernel = (row: number): Float64Array => {
    if (cache.size * x.rows * 8 > CACHE_BYTES) cache.delete(cache.keys().next().value as number);
    return cache.getOrInsertComputed(row, () => kernelRow(x, rowOf(x, row), similarity));
  };
  const weights = new Float64Array(x.rows);
  const residuals = Float64Array.from(signs);
  const ceilings = residuals.map((sign) => Math.max(sign * c, 0));
  for (let iteration = 1; ; iteration++) {
    let [up, highest] = [0, -Infinity];
    for (let i = 0; i < x.rows; i++) {
      if (weights[i] < ceilings[i] && residuals[i] > highest) [up, highest] = [i, residuals[i]];
    }
    const upKernel = kernel(up);
    let [down, lowest, bestGain] = [0, Infinity, 0];
    for (let i = 0; i < x.rows; i++) {
      if (weights[i] <= ceilings[i] - c) continue;
      lowest = Math.min(lowest, residuals[i]);
      const gain = Math.max(highest - residuals[i], 0) ** 2 / Math.max(2 - 2 * upKernel[i], 1e-12);
      if (gain > bestGain) [down, bestGain] = [i, gain];
    }
    if (highest - lowest < TOLERANCE) return { weights, bias: (highest + lowest) / 2 };
    const downKernel = kernel(down);
    const [rise, fall] = [ceilings[up] - weights[up], weights[down] - (ceilings[down] - c)];
    const step = Math.min((highest - residuals[down]) / Math.max(2 - 2 * upKernel[down], 1e-12), rise, fall);
    weights[up] = step === rise ? ceilings[up] : weights[up] + step;
    weights[down] = step === fall ? ceilings[down] - c : weights[down] - step;
    for (let i = 0; i < x.rows; i++) residuals[i] -= step * (upKernel[i] - downKernel[i]);
    if (iteration % 256 === 0) await checkpoint({ signal }, 0, 1);
  }
}
