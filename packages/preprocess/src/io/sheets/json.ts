import { InputError } from "../../errors.ts";
import { LIMITS } from "../options.ts";
import { BadRow } from "../report.ts";
import type { Batch, Cell } from "./sheet.ts";
import { wholeLines } from "./text.ts";

type JsonObject = Record<string, unknown>;

const WRAPPER = /^(events?|data|trials|records|rows|items|samples|results|points|moves|log|sessions|recordings)$/i;
const POSITION = /^(pos|position|point|coords|coordinates|cursor|mouse|screen|viewport)$/i;

/** Whether a value is a JSON object. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `JSON.parse` within the nesting limit. Whole numbers that a double cannot hold become text. */
export function parseJson(text: string): unknown {
  if (text.length > LIMITS.nesting && isTooDeep(text)) {
    throw new BadRow(`the JSON nests deeper than the limit of ${LIMITS.nesting} levels`);
  }
  const exact = (_: string, value: unknown, context?: { source?: string }): unknown =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? context?.source : value;
  try {
    return JSON.parse(text, /[:,[]\s*\d{16}/.test(text) ? exact : undefined);
  } catch (error) {
    throw new BadRow(`this is not valid JSON (${(error as Error).message})`);
  }
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length && depth <= LIMITS.nesting; i++) {
    const character = text[i];
    if (character === "\\") i++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > LIMITS.nesting;
}

/** Lays objects out as rows, under a header that grows as new keys appear. */
class RowMaker {
  header: string[] = [];
  readonly #columns = new Map<string, number>();

  /** The events inside a wrapper such as `{user, events: […]}` inherit its other fields. */
  add(value: unknown, rows: Cell[][], inherited: Cell[] = []): void {
    if (Array.isArray(value)) return value.forEach((item) => this.add(item, rows, inherited));
    if (!isObject(value)) return;
    const row = inherited.slice();
    let wrapped: unknown;
    for (const key in value) {
      const cell = value[key];
      if (typeof cell !== "object") row[this.#column(key)] = cell;
      else if (Array.isArray(cell) && isObject(cell[0]) && WRAPPER.test(key)) wrapped = cell;
      else if (isObject(cell) && POSITION.test(key)) {
        for (const inner in cell) row[this.#column(`${key}.${inner}`)] = cell[inner];
      } else row[this.#column(key)] = cell;
    }
    if (wrapped) this.add(wrapped, rows, row);
    else rows.push(row);
  }

  #column(key: string): number {
    return this.#columns.getOrInsertComputed(key, () => (this.header = [...this.header, key]).length - 1);
  }
}

/** The rows of a data frame that pandas wrote by column, as it does by default, or split. Anything else is kept. */
function asRecords(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return data.map((row: unknown[]) => Object.fromEntries(columns.map((name, column) => [String(name), row[column]])));
  }
  const entries = Object.entries(value).filter((entry): entry is [string, JsonObject] => isObject(entry[1]));
  const index = Object.keys(entries[0]?.[1] ?? {});
  if (entries.length < Object.keys(value).length || !/^\d+$/.test(index[0] ?? "")) return value;
  return index.map((row) => Object.fromEntries(entries.map(([name, cells]) => [name, cells[row]])));
}

/** The objects of one JSON document, as one batch. */
export async function* jsonBatches(name: string, pieces: AsyncIterable<string>): AsyncGenerator<Batch> {
  let text = "";
  for await (const piece of pieces) {
    if ((text += piece).length <= LIMITS.jsonDocument) continue;
    const limit = LIMITS.jsonDocument / 1e6;
    throw new InputError(`${name}: JSON is limited to ${limit} million characters. Write it as JSON Lines instead.`);
  }
  const maker = new RowMaker();
  const rows: Cell[][] = [];
  try {
    maker.add(asRecords(parseJson(text)), rows);
  } catch (error) {
    if (!(error instanceof BadRow)) throw error;
    throw new InputError(`${name}: ${error.message}. Mend the file, or export it again.`);
  }
  yield { header: maker.header, rows, place: (row) => `${name}, object ${row + 1}` };
}

/** The objects of a JSON Lines file. A line that cannot be read becomes a row whose only cell is its {@link BadRow}. */
export async function* jsonLineBatches(name: string, pieces: AsyncIterable<string>): AsyncGenerator<Batch> {
  const maker = new RowMaker();
  let line = 1;
  for await (const text of wholeLines(name, pieces, () => line)) {
    const rows: Cell[][] = [];
    const lines: number[] = [];
    for (const source of text.slice(0, -1).split("\n")) {
      try {
        if (!/^\s*($|#|\/\/|```)/.test(source)) maker.add(parseJson(source), rows);
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        rows.push([error]);
      }
      while (lines.length < rows.length) lines.push(line);
      line++;
    }
    if (rows.length > 0) yield { header: maker.header, rows, place: (row) => `${name}:${lines[row]}` };
  }
}
