import type { Column, Table } from "@dismouse/preprocess";
import { deviation, mean, median, min } from "d3-array";
import { postHoc, type PairResult } from "../several-samples.ts";
import { shapiroWilk } from "../shapiro-wilk.ts";
import { mannWhitney, wilcoxon } from "../two-samples.ts";
import { listSome } from "./columns.ts";
import type { Effects, MetricEffect, TestName } from "./effects.ts";

/** How a paper names each test, its statistic and its effect size. */
export const TEST_TERMS: Record<TestName, { name: string; statistic: string; effectSize: string }> = {
  friedman: { name: "Friedman's test", statistic: "χ²", effectSize: "Kendall's W" },
  wilcoxon: { name: "Wilcoxon's signed-rank test", statistic: "W", effectSize: "r" },
  "paired-t": { name: "the paired t-test", statistic: "t", effectSize: "Cohen's d_z" },
  "kruskal-wallis": { name: "the Kruskal–Wallis test", statistic: "H", effectSize: "η²" },
  "mann-whitney": { name: "the Mann–Whitney test", statistic: "U", effectSize: "r" },
  "welch-t": { name: "Welch's t-test", statistic: "t", effectSize: "Cohen's d" },
};

/** Says which design was found, what counts as one value, and which test follows. */
export function describeDesign({
  paired,
  subject,
  factor,
  levels,
  people,
  units,
  repeat,
  test,
  results,
}: Effects): string {
  const compared = `levels of ${factor} (${listSome(levels)})`;
  const design = paired
    ? `The design is paired: ${people} people (${subject}) each met ${levels.length === 2 ? "both" : `all ${levels.length}`} ${compared}.`
    : `The design is unpaired: ${people} people (${subject}) each met one of the ${compared}.`;
  const counting =
    repeat.length === 0
      ? `A person counts once, by their mean${paired ? " at each level" : ""}.`
      : paired
        ? `Each person and ${repeat.join(" and ")} is a block, and the ${units} blocks count as independent.`
        : `All ${units} rows count as independent, though people gave several.`;
  const { name, statistic, effectSize } = TEST_TERMS[test];
  const [df, ...others] = new Set(results.map((result) => result.df));
  const symbol = Number.isInteger(df) && others.length === 0 ? `${statistic}(${df})` : statistic;
  return `${design} ${counting} Each metric gets ${name}: the statistic is ${symbol}, and the effect size ${effectSize}.`;
}

/** The Shapiro–Wilk p of what a t-test would assume normal: a pair's differences, or else the least normal level. */
export function normalityOf({ samples }: MetricEffect, paired: boolean): number {
  const assumed = paired && samples.length === 2 ? [samples[0].map((value, i) => value - samples[1][i])] : samples;
  return min(assumed, (sample) => shapiroWilk(sample).p) ?? NaN;
}

/** Every pair of levels of one metric, by the rank test that suits the design. */
export function pairsOf({ samples }: MetricEffect, paired: boolean): PairResult[] {
  return postHoc(samples, paired ? wilcoxon : mannWhitney);
}

/** A row a metric. `details` adds n, df, z, normality, and each level's mean, median and deviation. */
export function effectsTable(
  { results, test, levels, paired }: Effects,
  { details = false }: { details?: boolean } = {},
): Table {
  const column = (name: string, cell: (result: MetricEffect) => number | undefined): Column => ({
    name,
    values: Float64Array.from(results, (result) => cell(result) ?? NaN),
  });
  const table = [{ name: "metric", values: results.map(({ metric }) => metric) }, ...testColumns(results, test)];
  if (!details) return table;
  return [
    ...table,
    column("n", ({ samples }) => (paired ? samples[0] : samples.flat()).length),
    column("df", ({ df }) => df),
    column("z", ({ z }) => z),
    column("shapiro_p", (result) => normalityOf(result, paired)),
    ...levels.flatMap((level, i) => [
      column(`mean_${level}`, ({ samples }) => mean(samples[i])),
      column(`median_${level}`, ({ samples }) => median(samples[i])),
      column(`sd_${level}`, ({ samples }) => deviation(samples[i])),
    ]),
  ];
}

/** A row a metric and pair of levels. `p_adjusted` is Holm's, over that metric's pairs. */
export function postHocTable({ results, levels, paired }: Effects): Table {
  const rows = results.flatMap((result) => pairsOf(result, paired).map((pair) => ({ ...pair, metric: result.metric })));
  return [
    { name: "metric", values: rows.map(({ metric }) => metric) },
    { name: "first", values: rows.map(({ first }) => levels[first]) },
    { name: "second", values: rows.map(({ second }) => levels[second]) },
    ...testColumns(rows, paired ? "wilcoxon" : "mann-whitney"),
  ];
}

function testColumns(rows: readonly (MetricEffect | PairResult)[], test: TestName): Column[] {
  return [
    { name: "test", values: rows.map(() => test) },
    { name: "statistic", values: Float64Array.from(rows, ({ statistic }) => statistic) },
    { name: "p", values: Float64Array.from(rows, ({ p }) => p) },
    { name: "p_adjusted", values: Float64Array.from(rows, ({ pAdjusted }) => pAdjusted) },
    { name: "effect_size", values: Float64Array.from(rows, ({ effectSize }) => effectSize) },
  ];
}
