import type { Score } from "@dismouse/eval";
import { InputError } from "@dismouse/preprocess";
import { notice } from "@dismouse/terminal/io";
import { MissingData, type Bench } from "./bench.ts";

/** A score, and whether it prints as a percentage. */
export interface Figure extends Score {
  unit: "share" | "number";
}

/** One figure of a protocol. */
export interface Measure extends Figure {
  /** Its name in `--json`. */
  measure: string;
  label: string;
}

/** A protocol of `quality`. Its headline measure comes first. */
export interface Protocol {
  name: string;
  /** What was done to which data, and any caveat, in a sentence or two. */
  describe: (bench: Bench) => string;
  run: (bench: Bench) => Promise<Measure[]>;
}

/** A table of results. */
export interface Sheet {
  title: string;
  note: string;
  header: string[];
  rows: (string | Figure)[][];
  /** A long table, which only the HTML page and `--json` show. */
  long?: boolean;
  /** A picture, as SVG. */
  svg?: string;
}

/** A table or a figure of a paper. */
export interface Experiment {
  name: string;
  run: (bench: Bench) => Promise<Sheet[]>;
}

/** The items that `--only` names, or all of them. */
export function choose<Item extends { name: string }>(items: Item[], only: string | undefined): Item[] {
  const names = only?.split(",").map((name) => name.trim().toLowerCase());
  const known = items.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`--only: there is no "${unknown}". Choose from ${known.join(", ")}.`);
  return items.filter(({ name }) => names?.includes(name) ?? true);
}

/** The result of some work or, if its data is missing, a sentence that says so. */
export async function unlessMissing<Result>(name: string, work: () => Promise<Result>): Promise<Result | string> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof MissingData)) throw error;
    notice(`Skipped ${name}: ${error.message}.`);
    return `Skipped: ${error.message}.`;
  }
}

/** Runs experiments in turn. One whose data is missing leaves a sheet that says so. */
export async function runExperiments(bench: Bench, experiments: Experiment[]): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for (const { name, run } of experiments) {
    const result = await unlessMissing(name, () => run(bench));
    sheets.push(...(typeof result === "string" ? [{ title: name, note: result, header: [], rows: [] }] : result));
  }
  return sheets;
}
