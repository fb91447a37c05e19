import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { mean, sum } from "d3-array";
import { normalTail } from "./tails.ts";

/** The Shapiro–Wilk test of normality, by Royston's (1995) approximation. It needs 3 values that are not all equal. */
export function shapiroWilk(sample: readonly number[]): { statistic: number; p: number } {
  const sorted = sample.toSorted((a, b) => a - b);
  const n = sorted.length;
  if (n < 3 || sorted[0] === sorted[n - 1]) return { statistic: NaN, p: NaN };
  const centre = mean(sorted) ?? NaN;
  const slope = sum(upperWeights(n), (weight, i) => weight * (sorted[n - 1 - i] - sorted[i]));
  const w = Math.min(1, slope ** 2 / sum(sorted, (value) => (value - centre) ** 2));
  return { statistic: w, p: pValue(w, n) };
}

/** The weights of the largest half of the values, from the largest down. */
function upperWeights(n: number): number[] {
  if (n === 3) return [Math.SQRT1_2];
  const scores = Array.from({ length: n >> 1 }, (_, i) => -normalQuantile((i + 0.625) / (n + 0.25), 0, 1));
  const squares = (values: number[]): number => 2 * sum(values, (value) => value * value);
  const outer = [
    [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056],
    [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633],
  ]
    .slice(0, n > 5 ? 2 : 1)
    .map((correction, i) => scores[i] / Math.sqrt(squares(scores)) + polynomial(correction, 1 / Math.sqrt(n)));
  const inner = scores.slice(outer.length);
  const scale = Math.sqrt((1 - squares(outer)) / squares(inner));
  return [...outer, ...inner.map((score) => score * scale)];
}

function pValue(w: number, n: number): number {
  if (n === 3) return Math.max(0, (6 / Math.PI) * (Math.asin(Math.sqrt(w)) - Math.PI / 3));
  const logGap = Math.log(1 - w);
  if (n > 11) {
    const centre = polynomial([-1.5861, -0.31082, -0.083751, 0.0038915], Math.log(n));
    return normalTail((logGap - centre) / Math.exp(polynomial([-0.4803, -0.082676, 0.0030302], Math.log(n))));
  }
  const bound = 0.459 * n - 2.273;
  if (logGap >= bound) return 0;
  const centre = polynomial([0.544, -0.39978, 0.025054, -0.0006714], n);
  return normalTail(
    (-Math.log(bound - logGap) - centre) / Math.exp(polynomial([1.3822, -0.77857, 0.062767, -0.0020322], n)),
  );
}

function polynomial(rising: readonly number[], x: number): number {
  return rising.reduceRight((total, coefficient) => total * x + coefficient, 0);
}
