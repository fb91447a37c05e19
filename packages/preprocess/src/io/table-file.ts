import { InputError } from "../errors.ts";
import type { Column, Table } from "../table.ts";
import { decimalMarkOf, numberReader, type NumberHints } from "./cells/numbers.ts";
import { asText, isMissing, keptText } from "./cells/text.ts";
import { candidates, columnNamed, COMMON_NAMES } from "./columns.ts";
import { eachRow, headerText } from "./layouts/layout.ts";
import type { LogFile, ReadOptions } from "./options.ts";
import { BadRow, NotALog } from "./report.ts";
import { openSheet } from "./sheets/open.ts";
import type { Cell } from "./sheets/sheet.ts";

/** Settings of {@link parseTable}. */
export interface TableOptions extends Pick<ReadOptions, "encoding" | "onProgress" | "signal"> {
  /** Columns to keep as text even if they hold numbers. Those of people and sessions always are. */
  text?: readonly string[];
}

/** Reads any table, such as one of metrics. A column is numeric if every cell that is not empty is a number.
 * A stray word among measurements is an error, since the metric would otherwise pass for a label.
 */
export async function parseTable(file: LogFile, options: TableOptions = {}): Promise<Table> {
  const wanted = options.text ?? [];
  const sheet = await openSheet(
    file,
    options,
    (names) => wanted.length > 1 && wanted.every((name) => columnNamed(names, name) >= 0),
  );
  const cells: Cell[][] = [];
  let header = sheet.sample.header;
  const places: string[] = [];
  await eachRow(
    { sheet, options, report: { rows: 0, dropped: {} } },
    (batch) => {
      header = batch.header;
      return (row, place) => {
        for (let column = 0; column < header.length; column++) {
          const cell = row[column];
          (cells[column] ??= [])[places.length] =
            typeof cell === "string" ? keptText(cell, header[column], sheet.separator !== undefined) : cell;
        }
        places.push(place());
      };
    },
    { canSkip: false },
  );
  if (places.length === 0)
    throw new NotALog(file.name, "the table has no rows", "Give a file with a header and rows below it.");
  const ids = [...COMMON_NAMES.user, ...COMMON_NAMES.session].flatMap((pattern) => candidates(header, [pattern]));
  const hints = { separator: sheet.separator, decimalMark: decimalMarkOf(sheet.sample.rows.flat()) };
  const asked = wanted.map((name) => columnNamed(header, name));
  return header.flatMap((raw, column) => {
    if (/^(|Unnamed: \d+)$/.test(raw)) return [];
    const own = Array.from({ length: places.length }, (_, row) => cells[column]?.[row]);
    const isText = ids.includes(column) || asked.includes(column);
    return [
      {
        name: headerText(sheet, raw),
        values: (isText ? undefined : numbersIn(own, raw, hints, places)) ?? own.map(asText),
      },
    ];
  });
}

function numbersIn(cells: Cell[], name: string, hints: NumberHints, places: string[]): Column["values"] | undefined {
  // Leading zeros mark an id, and so does a number that JSON or Parquet stores as text.
  const marksText = (cell: Cell): boolean =>
    typeof cell === "string" && (hints.separator === undefined ? !isMissing(cell) : /^0\d+$/.test(cell));
  if (cells.some(marksText)) return undefined;
  const read = numberReader(name, cells, hints);
  const infinite = (cell: Cell): number | undefined =>
    /^[-+]?inf(inity)?$/i.test(asText(cell)) ? (asText(cell).startsWith("-") ? -Infinity : Infinity) : undefined;
  const faults: string[] = [];
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    try {
      values[row] = infinite(cells[row]) ?? read(cells[row]);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      if (faults.push(`${places[row]}: ${error.message}`) > Math.min(100, cells.length / 5)) return undefined;
    }
  }
  if (faults.length === 0) return values;
  if (!values.some((value) => value % 1 > 0) && new Set(values).size <= 10) return undefined;
  throw new InputError(`${faults[0]}, as the column's other cells are. Fix the cell, or empty it.`);
}
