import { InputError } from "@dismouse/preprocess";
import ttest from "@stdlib/stats-ttest";
import ttest2 from "@stdlib/stats-ttest2";
import { mean, sum, variance } from "d3-array";
import { rank } from "./ranks.ts";
import type { TestResult } from "./result.ts";
import { normalTail } from "./tails.ts";

const UNDEFINED: TestResult = { statistic: NaN, p: NaN, effectSize: NaN };

/**
 * Mann–Whitney's U of the first sample, and r = z / √N. As in SciPy, p is exact without ties if a sample has 8 values
 * or fewer, and otherwise normal with a continuity correction. z is Kuric et al.'s: (U − n₁n₂/2 + 0.5) / sd.
 */
export function mannWhitney(first: readonly number[], second: readonly number[]): TestResult & { z: number } {
  const [m, n] = [first.length, second.length];
  const { ranks, ties } = rank([...first, ...second]);
  const u = sum(ranks.slice(0, m)) - (m * (m + 1)) / 2;
  const sd = Math.sqrt(((m * n) / 12) * (m + n + 1 - ties / ((m + n) * (m + n - 1))));
  if (!(sd > 0)) return { ...UNDEFINED, z: NaN };
  const shift = u - (m * n) / 2;
  const exact = ties === 0 && Math.min(m, n) <= 8;
  const tail = exact ? exactUTail(Math.min(u, m * n - u), m, n) : normalTail((Math.abs(shift) - 0.5) / sd);
  const z = (shift + 0.5) / sd;
  return { statistic: u, p: Math.min(1, 2 * tail), effectSize: z / Math.sqrt(m + n), z };
}

/**
 * Wilcoxon's signed-rank test: the smaller rank sum, and r = z / √n over the n pairs that differ. As in SciPy, p is
 * exact up to 50 pairs, or up to 13 with ties or zeros, and otherwise normal.
 */
export function wilcoxon(first: readonly number[], second: readonly number[]): TestResult & { z: number } {
  const differences = pairedDifferences(first, second).filter((difference) => difference !== 0);
  const n = differences.length;
  if (n === 0) return { ...UNDEFINED, z: NaN };
  const { ranks, ties } = rank(differences.map(Math.abs));
  const positive = sum(ranks.filter((_, i) => differences[i] > 0));
  const statistic = Math.min(positive, (n * (n + 1)) / 2 - positive);
  const z = (positive - (n * (n + 1)) / 4) / Math.sqrt((n * (n + 1) * (2 * n + 1) - ties / 2) / 24);
  const exact = first.length <= (ties === 0 && n === first.length ? 50 : 13);
  const tail = exact ? exactSignedRankTail(statistic, ranks) : normalTail(Math.abs(z));
  return { statistic, p: Math.min(1, 2 * tail), effectSize: z / Math.sqrt(n), z };
}

/** The paired t-test, with Cohen's d_z. */
export function pairedT(first: readonly number[], second: readonly number[]): TestResult {
  const differences = pairedDifferences(first, second);
  if (!variance(differences)) return UNDEFINED;
  const { statistic, pValue, df } = ttest(differences);
  return { statistic, p: pValue, effectSize: statistic / Math.sqrt(differences.length), df };
}

/** Welch's t-test, with Cohen's d over the root mean of the two variances. */
export function welchT(first: readonly number[], second: readonly number[]): TestResult {
  const spread = Math.sqrt(((variance(first) ?? NaN) + (variance(second) ?? NaN)) / 2);
  if (!(spread > 0)) return UNDEFINED;
  const { statistic, pValue, df } = ttest2([...first], [...second]);
  return { statistic, p: pValue, effectSize: ((mean(first) ?? NaN) - (mean(second) ?? NaN)) / spread, df };
}

function pairedDifferences(first: readonly number[], second: readonly number[]): number[] {
  if (first.length !== second.length) {
    throw new InputError(`Paired samples have ${first.length} and ${second.length} values. Give both one a pair.`);
  }
  return first.map((value, i) => value - second[i]);
}

/** P(U ≤ u), from the coefficients of the Gaussian binomial ∏ (1 − q^(large + i)) / (1 − q^i). */
function exactUTail(u: number, m: number, n: number): number {
  const [small, large] = [Math.min(m, n), Math.max(m, n)];
  const ways = new Float64Array(u + 1);
  ways[0] = 1;
  let total = 1;
  for (let i = 1; i <= small; i++) {
    for (let k = u; k >= large + i; k--) ways[k] -= ways[k - large - i];
    for (let k = i; k <= u; k++) ways[k] += ways[k - i];
    total = (total * (large + i)) / i;
  }
  return sum(ways) / total;
}

/** P(W ≤ w) over every assignment of signs. Ranks are doubled, as tied ones end in .5. */
function exactSignedRankTail(w: number, ranks: readonly number[]): number {
  const ways = new Float64Array(2 * w + 1);
  ways[0] = 1;
  for (const value of ranks) for (let k = 2 * w; k >= 2 * value; k--) ways[k] += ways[k - 2 * value];
  return sum(ways) / 2 ** ranks.length;
}
