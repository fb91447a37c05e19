import { BadRow, quote } from "../report.ts";
import { Timestamp, type Cell } from "../sheets/sheet.ts";

const FORMULA = /^'*[=+\-@\t\r]/;

/** A number as programs write it. */
export const PLAIN_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. Numbers stay as they are. */
export function escapeFormula(text: string): string {
  return FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** Any cell as trimmed text. */
export function asText(cell: Cell): string {
  if (typeof cell === "string") return cell.trim();
  if (cell === undefined || cell === null || Number.isNaN(cell)) return "";
  if (typeof cell === "number" || typeof cell === "bigint" || typeof cell === "boolean") return String(cell);
  if (cell instanceof Date || cell instanceof Timestamp) return cell.toJSON();
  return JSON.stringify(cell, (_, value: unknown) => (typeof value === "bigint" ? Number(value) : value));
}

/** A cell that is safe to keep. A long slice of a string holds on to the whole of that string; a clone does not. */
export function detached<Value>(cell: Value): Value {
  return typeof cell === "string" && cell.length > 12 ? structuredClone(cell) : cell;
}

/** A cell that is kept as an id or a label. In CSV this undoes {@link escapeFormula}. */
export function keptText(cell: Cell, column: string, isCsv: boolean): string {
  const text = asText(cell);
  if (text.includes("\ufffd")) {
    const remedy = "Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.";
    throw new WrongEncoding(`${quote(text)} in column ${column} is not UTF-8 text. ${remedy}`);
  }
  const own = detached(text);
  return isCsv && own.startsWith("'") && FORMULA.test(own) ? own.slice(1) : own;
}

/** A cell that is kept as a label. Between semicolons, `31,5` is the number that a clean file writes as `31.5`. */
export function labelText(cell: Cell, column: string, separator?: string): string {
  const text = keptText(cell, column, separator !== undefined);
  return separator === ";" && /^-?\d+,\d+(e[-+]?\d+)?$/i.test(text) ? text.replace(",", ".") : text;
}

/** Text in the wrong encoding. It is a fault of the file, so skipping the row is no remedy. */
export class WrongEncoding extends BadRow {}

/** Whether a cell is empty, or says so as R, pandas, Python and SQL do. */
export function isMissing(cell: Cell): boolean {
  return /^(|na|nan|n\/a|#n\/a|<na>|nat|null|none|nil|undefined|-)$/i.test(asText(cell));
}

/** Reads yes and no in their usual spellings. */
export function asBoolean(text: string): boolean | undefined {
  if (/^(1|1\.0|true|yes|y|on|enabled)$/i.test(text)) return true;
  return /^(0|0\.0|false|no|n|off|disabled)$/i.test(text) ? false : undefined;
}
