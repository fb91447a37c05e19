import { InputError, type Table } from "@dismouse/preprocess";
import { readTable } from "@dismouse/preprocess/node";
import type { Bench } from "../harness/bench.ts";

/** The five configurations of the paper's Table 3, in order of eCPI, as CPI × sensitivity. */
export const CONFIGURATIONS = [10_000, 12_000, 24_000, 43_200, 48_000];

const NOT_METRICS = [
  "respondent_id",
  "session_id",
  "task_id",
  "prototype_id",
  "game_number",
  "age",
  "sex",
  "dpi",
  "sens",
];

/** One of the paper's tables of data. */
export interface Study {
  table: Table;
  metrics: string[];
  text: (column: string) => string[];
  numbers: (column: string) => number[];
  /** The number, 1 to 5, of each row's configuration. */
  configurations: () => number[];
}

export function readStudy(bench: Bench, name: string): Promise<Study> {
  return bench.once(name, async () => {
    const path = bench.dataPath("kuric", `${name}.csv`);
    const table = await readTable(path);
    const cells = (wanted: string): ArrayLike<string | number> => {
      const column = table.find((candidate) => candidate.name === wanted);
      if (!column) throw new InputError(`${path} has no column ${wanted}. Use the authors' file as it was published.`);
      return column.values;
    };
    const numbers = (column: string): number[] => Array.from(cells(column), Number);
    return {
      table,
      metrics: table.map((column) => column.name).filter((column) => !NOT_METRICS.includes(column)),
      text: (column) => Array.from(cells(column), String),
      numbers,
      configurations() {
        const sensitivities = numbers("sens");
        return numbers("dpi").map((cpi, row) => CONFIGURATIONS.indexOf(cpi * sensitivities[row]) + 1);
      },
    };
  });
}
