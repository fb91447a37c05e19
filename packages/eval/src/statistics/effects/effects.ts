import { InputError, type Column, type Table } from "@dismouse/preprocess";
import { fsum } from "d3-array";
import { benjaminiHochberg, holm } from "../adjust.ts";
import type { TestResult } from "../result.ts";
import { friedman, kruskalWallis } from "../several-samples.ts";
import { mannWhitney, pairedT, welchT, wilcoxon } from "../two-samples.ts";
import { chooseMetrics, findColumn, idleConditions, listSome, rowsWhere } from "./columns.ts";
import { layOut, type Layout } from "./design.ts";

/** The tests that {@link effects} picks from. */
export type TestName = "friedman" | "wilcoxon" | "paired-t" | "kruskal-wallis" | "mann-whitney" | "welch-t";

/** The design that {@link effects} tests. */
export interface EffectsOptions {
  /** The column that names the person. */
  subject: string;
  /** The column whose levels are compared. With several, each combination is a level. */
  factor: string | readonly string[];
  /** `COL=VALUE` or `COL!=VALUE`. */
  where?: readonly string[];
  /** Columns that name a person's rounds, which then count as independent. By default a person counts once. */
  repeat?: readonly string[];
  /** The columns to test. By default, every numeric one but ids and the mouse's configuration. */
  metrics?: readonly string[];
  /** Default `rank`. `t` needs two levels. */
  test?: "rank" | "t";
  /** How p is adjusted for the number of metrics. Default `holm`. */
  adjust?: "holm" | "bh";
}

/** One metric's test. */
export interface MetricEffect extends TestResult {
  metric: string;
  pAdjusted: number;
  /** The values that were tested, a list a level. */
  samples: number[][];
}

/** The tests of every metric, and the design that they assume. */
export interface Effects extends Required<Pick<EffectsOptions, "subject" | "where" | "repeat" | "adjust">> {
  factor: string;
  levels: string[];
  paired: boolean;
  test: TestName;
  people: number;
  /** The blocks of a paired design, or the independent values of an unpaired one. */
  units: number;
  /** Strongest evidence first. */
  results: MetricEffect[];
  /** What was left out, and why. */
  notices: string[];
}

const TESTS: Record<TestName, (samples: number[][]) => TestResult> = {
  friedman,
  "kruskal-wallis": kruskalWallis,
  wilcoxon: ([first, second]) => wilcoxon(first, second),
  "mann-whitney": ([first, second]) => mannWhitney(first, second),
  "paired-t": ([first, second]) => pairedT(first, second),
  "welch-t": ([first, second]) => welchT(first, second),
};

/** Tests every metric of a table for an effect of one factor, with the paired or unpaired test that its design needs. */
export function effects(table: Table, options: EffectsOptions): Effects {
  const { where = [], repeat = [], adjust = "holm" } = options;
  const subject = findColumn(table, options.subject);
  const factors = [options.factor].flat().map((name) => findColumn(table, name));
  const repeats = repeat.map((name) => findColumn(table, name));
  const layout = layOut(rowsWhere(table, where), { subject, factors, repeats });
  const { paired, levels, cells, people, notices } = layout;
  const test = pickTest(layout, options.test ?? "rank");
  const { metrics, skipped } = chooseMetrics(table, [subject, ...factors, ...repeats], options.metrics ?? []);

  const tested = metrics.map((column) => {
    const samples = samplesOf(column, layout);
    const enough = samples.every(({ length }) => length >= (paired ? 2 : 1));
    return { metric: column.name, samples, enough, ...TESTS[test](samples) };
  });
  const kept = tested.filter(({ enough, p }) => enough && !Number.isNaN(p));
  const adjusted = (adjust === "holm" ? holm : benjaminiHochberg)(kept.map(({ p }) => p));
  const results = kept
    .map(({ metric, statistic, p, effectSize, df, z, samples }, i) => ({
      metric,
      statistic,
      p,
      pAdjusted: adjusted[i],
      effectSize,
      df,
      z,
      samples,
    }))
    .sort((a, b) => a.p - b.p || Math.abs(b.effectSize) - Math.abs(a.effectSize));

  const note = (what: string, names: string[]): unknown =>
    names.length > 0 && notices.push(`${what}: ${names.join(", ")}.`);
  const namesOf = (rows: { metric: string }[]): string[] => rows.map(({ metric }) => metric);
  note("These conditions leave out no row, so check their spelling", idleConditions(table, where));
  note("Not tested, as they look like ids or labels (--metric tests any column)", skipped);
  note(
    "Left out as constant, or as not varying enough to test",
    namesOf(tested.filter((row) => row.enough && Number.isNaN(row.p))),
  );
  note("Left out as having too few values", namesOf(tested.filter(({ enough }) => !enough)));
  note(
    "Tested on fewer values, because of empty cells",
    namesOf(kept.filter(({ samples }) => samples.flat().length < cells.flat().length)),
  );
  return {
    ...{ subject: subject.name, factor: factors.map(({ name }) => name).join(" × "), where, repeat, adjust },
    ...{ levels, paired, test, people, units: paired ? cells[0].length : cells.flat().length, results, notices },
  };
}

function pickTest({ paired, levels }: Layout, family: "rank" | "t"): TestName {
  if (levels.length === 2) {
    if (family === "t") return paired ? "paired-t" : "welch-t";
    return paired ? "wilcoxon" : "mann-whitney";
  }
  if (family === "rank") return paired ? "friedman" : "kruskal-wallis";
  throw new InputError(
    `A t-test compares two levels, but there are ${levels.length}: ${listSome(levels)}. Pick two with --where.`,
  );
}

function samplesOf({ values }: Column, { cells, paired }: Layout): number[][] {
  const means = cells.map((level) => level.map((rows) => trimNoise(meanOf(rows.map((row) => Number(values[row]))))));
  const usable = (value: number, unit: number): boolean =>
    paired ? means.every((level) => !Number.isNaN(level[unit])) : !Number.isNaN(value);
  return means.map((level) => level.filter(usable));
}

/**
 * Cuts a fraction after 16 decimals, as `pandas.read_csv` does. Later digits are rounding noise, and would break ties
 * that published analyses count.
 */
function trimNoise(value: number): number {
  return Math.abs(value) < 1e-4 ? value : Number(String(value).replace(/^(-?0\.\d{16})\d+$/, "$1"));
}

/** Rank tests would take rounding for a difference, so equal values give exactly their value, in any order. */
function meanOf(values: number[]): number {
  const finite = values.filter(Number.isFinite);
  return finite.length > 0 && finite.every((value) => value === finite[0]) ? finite[0] : fsum(finite) / finite.length;
}
