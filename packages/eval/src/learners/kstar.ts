import type { Matrix } from "@dismouse/preprocess";
import { columnOf, encodeLabels, zeros } from "../tables.ts";
import { fitStandardiser } from "../transforms/standardise.ts";
import { checkExamples, checkpoint, softmax, type Classifier, type FitOptions } from "./learner.ts";

/**
 * K* (Cleary and Trigg 1995): every training row votes with the product of `exp(-|difference| / width)` over the
 * features. Each width is set for each test value so that, by that feature alone, `blend` (default 0.2) of the
 * training rows would have a say.
 */
export async function fitKStar(
  x: Matrix,
  labels: readonly string[],
  { blend = 0.2, ...job }: FitOptions & { blend?: number } = {},
): Promise<Classifier> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const scaled = scale(x);
  const columns = Array.from({ length: x.columns }, (_, c) => columnOf(scaled, c));
  const samples = columns.map((column) => quantiles(column));
  await checkpoint(job, 1, 1);
  async function probabilities(test: Matrix): Promise<Matrix> {
    const { values } = scale(test);
    const votes = zeros(test.rows, classes.length);
    const weights = new Float64Array(codes.length);
    for (let row = 0; row < test.rows; row++) {
      weights.fill(0);
      columns.forEach((column, c) => {
        const value = values[row * columns.length + c];
        const rate = decayRate(samples[c], value, blend);
        for (let other = 0; other < column.length; other++) weights[other] -= rate * Math.abs(column[other] - value);
      });
      softmax(weights);
      codes.forEach((code, other) => (votes.values[row * classes.length + code] += weights[other]));
      await checkpoint({ signal: job.signal }, row + 1, test.rows);
    }
    return votes;
  }
  return { classes, probabilities };
}

// The share of rows with a say depends only on a feature's distribution, for which 128 quantiles stand in.
function quantiles(column: Float64Array): Float64Array {
  const sorted = column.toSorted();
  const size = Math.min(sorted.length, 128);
  return new Float64Array(size).map((_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / size)]);
}

// Newton's method, on log scales, for the rate at which (Σp)² / Σp² is the wanted number of rows.
function decayRate(sample: Float64Array, value: number, blend: number): number {
  let [nearest, ties, total] = [Infinity, 0, 0];
  for (const other of sample) nearest = Math.min(nearest, Math.abs(other - value));
  for (const other of sample) {
    const excess = Math.abs(other - value) - nearest;
    total += excess;
    if (excess < 1e-9) ties++;
  }
  if (ties === sample.length) return 0;
  const wanted = ties + blend * (sample.length - ties);
  let rate = sample.length / total / blend;
  for (let iteration = 0; iteration < 30; iteration++) {
    let [sum, squares, moment, squareMoment] = [0, 0, 0, 0];
    for (const other of sample) {
      const excess = Math.abs(other - value) - nearest;
      const p = Math.exp(-rate * excess);
      sum += p;
      squares += p * p;
      moment += excess * p;
      squareMoment += excess * p * p;
    }
    const error = Math.log((sum * sum) / squares / wanted);
    if (Math.abs(error) < 0.005) break;
    const slope = 2 * rate * Math.max(moment / sum - squareMoment / squares, 1e-300);
    rate *= Math.exp(Math.max(-1.5, Math.min(1.5, error / slope)));
  }
  return rate;
}
