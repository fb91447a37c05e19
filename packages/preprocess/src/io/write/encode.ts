import Papa from "papaparse";
import type { Column, Table } from "../../table.ts";
import { escapeFormula } from "../cells/text.ts";

/** The formats in which tables and recordings are written. */
export const OUTPUT_FORMATS = ["csv", "tsv", "json", "jsonl", "parquet"] as const;

/** One of {@link OUTPUT_FORMATS}. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** A table, whole or in pieces that have the same columns. */
export type TablePieces = Table | Iterable<Table> | AsyncIterable<Table>;

const CELLS_IN_A_CHUNK = 1 << 14;

/** A table as the chunks of a file. In JSON an empty number is `null`; in CSV, formulas are escaped. */
export async function* encodeTable(table: TablePieces, format: OutputFormat): AsyncGenerator<string | Uint8Array> {
  const pieces = piecesOf(table);
  if (format === "parquet") {
    yield* (await import("./parquet.ts")).encodeParquet(pieces);
    return;
  }
  const isCsv = format === "csv" || format === "tsv";
  const delimiter = format === "tsv" ? "\t" : ",";
  const text = isCsv ? (value: string) => Papa.unparse([[escapeFormula(value)]], { delimiter }) : JSON.stringify;
  let [started, rowsWritten] = [false, 0];
  if (format === "json") yield "[";
  for await (const piece of pieces) {
    if (isCsv && !started) yield `${piece.map(({ name }) => text(name)).join(delimiter)}\n`;
    started = true;
    const cells = piece.map((column, index) => {
      const before = isCsv ? (index > 0 ? delimiter : "") : `${index > 0 ? "," : "{"}${text(column.name)}:`;
      return cellWriter(column, before, text, isCsv);
    });
    const end = { csv: "\n", tsv: "\n", jsonl: "}\n", json: "}" }[format];
    let chunk = "";
    for (let row = 0, rows = piece[0]?.values.length ?? 0, size = 0; row < rows; row++, rowsWritten++) {
      if (format === "json") chunk += rowsWritten > 0 ? ",\n" : "\n";
      for (const cell of cells) chunk += cell(row);
      chunk += end;
      if ((size += cells.length) < CELLS_IN_A_CHUNK && row < rows - 1) continue;
      yield chunk;
      [chunk, size] = ["", 0];
    }
  }
  if (format === "json") yield "\n]\n";
}

// A label may share its name with one of the table's own columns, which come first.
async function* piecesOf(table: TablePieces): AsyncGenerator<Table> {
  const isWhole = Array.isArray(table) && !Array.isArray(table[0]);
  let header: string | undefined;
  for await (const piece of (isWhole ? [table] : table) as AsyncIterable<Table>) {
    const names = new Set<string>();
    const renamed = piece.map(({ name, values }) => {
      while (names.has(name)) name += "_label";
      names.add(name);
      return { name, values };
    });
    const own = JSON.stringify([...names]);
    if (own !== (header ??= own)) throw new Error(`A piece of a table has the columns ${own}, not ${header}.`);
    yield renamed;
  }
}

function cellWriter(
  { values }: Column,
  before: string,
  text: (value: string) => string,
  isCsv: boolean,
): (row: number) => string {
  const spell = (value: string | number): string => {
    if (typeof value === "string") return before + text(value);
    if (Number.isFinite(value)) return before + (values instanceof Float32Array ? shortSingle(value) : value);
    return before + (!isCsv ? "null" : Number.isNaN(value) ? "" : value > 0 ? "Inf" : "-Inf");
  };
  const texts = new Map<string | number, string>();
  let [last, spelled]: [string | number | undefined, string] = [undefined, ""];
  return (row) => {
    const value = values[row];
    if (value !== last) spelled = typeof value === "string" ? texts.getOrInsertComputed(value, spell) : spell(value);
    last = value;
    return spelled;
  };
}

/** A number with few digits that is the same in single precision: 0.1, not 0.10000000149011612. */
function shortSingle(value: number): number {
  const exponent = Math.floor(Math.log10(Math.abs(value)));
  for (let digits = 7; digits <= 9 && Math.abs(exponent) <= 6 + digits; digits++) {
    const scale = 10 ** Math.max(0, digits - 1 - exponent);
    const short = Math.round(value * scale) / scale;
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}
