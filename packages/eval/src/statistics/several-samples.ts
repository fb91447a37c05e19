import { InputError } from "@dismouse/preprocess";
import { pairs, sum } from "d3-array";
import { holm } from "./adjust.ts";
import { rank } from "./ranks.ts";
import type { TestResult } from "./result.ts";
import { chiSquareTail } from "./tails.ts";

/** One of the comparisons that follow a test of several samples. */
export interface PairResult extends TestResult {
  /** The positions of the two samples. */
  first: number;
  second: number;
  /** Holm's, over all the pairs. */
  pAdjusted: number;
}

/** Friedman's χ², corrected for ties, with Kendall's W. There is a sample a level, each with a value a block. */
export function friedman(samples: readonly (readonly number[])[]): TestResult & { df: number } {
  if (pairs(samples).some(([a, b]) => a.length !== b.length)) {
    throw new InputError("Friedman's test got samples of different lengths. Give each one value a block.");
  }
  const [k, n] = [samples.length, samples[0].length];
  const blocks = samples[0].map((_, block) => rank(samples.map((sample) => sample[block])));
  const spread = sum(samples, (_, level) => (sum(blocks, ({ ranks }) => ranks[level]) - (n * (k + 1)) / 2) ** 2);
  const statistic = (12 * spread) / (n * k * (k + 1) - sum(blocks, ({ ties }) => ties) / (k - 1));
  return { statistic, p: chiSquareTail(statistic, k - 1), effectSize: statistic / (n * (k - 1)), df: k - 1 };
}

/** Kruskal–Wallis's H, corrected for ties, with η² = (H − k + 1) / (N − k). */
export function kruskalWallis(samples: readonly (readonly number[])[]): TestResult & { df: number } {
  const { ranks, ties } = rank(samples.flat());
  const [k, n] = [samples.length, ranks.length];
  let [start, spread] = [0, 0];
  for (const { length } of samples) {
    spread += length * (sum(ranks.slice(start, start + length)) / length - (n + 1) / 2) ** 2;
    start += length;
  }
  const statistic = (12 * spread) / (n * (n + 1) - ties / (n - 1));
  const effectSize = n > k ? (statistic - k + 1) / (n - k) : NaN;
  return { statistic, p: chiSquareTail(statistic, k - 1), effectSize, df: k - 1 };
}

/** Tests every pair of samples: pass `wilcoxon` after Friedman's test, and `mannWhitney` after Kruskal–Wallis's. */
export function postHoc(
  samples: readonly (readonly number[])[],
  test: (first: readonly number[], second: readonly number[]) => TestResult,
): PairResult[] {
  const results = samples.flatMap((sample, first) =>
    samples.slice(first + 1).map((other, i) => ({ first, second: first + 1 + i, ...test(sample, other) })),
  );
  const adjusted = holm(results.map(({ p }) => p));
  return results.map((result, i) => ({ ...result, pAdjusted: adjusted[i] }));
}
