import { BadRow, quote } from "../report.ts";
import type { Cell } from "../sheets/sheet.ts";
import { asText, isMissing, PLAIN_NUMBER } from "./text.ts";

/** Reads the numbers of one column. An empty cell gives NaN; a cell that is no number throws {@link BadRow}. */
export type NumberReader = (cell: Cell) => number;

const GROUPED = { ",": /^[-+]?[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d*)?$/, ".": /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };
const ONE_GROUP = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * The mark that separates thousands in a column, if any does. `1,234` alone could be either kind of number, so it
 * counts as grouped only beside a plain `987`, and only if no cell uses the mark for decimals.
 */
function groupingMark(texts: string[]): "," | "." | undefined {
  return ([",", "."] as const).find((mark) => {
    const marked = texts.filter((text) => text.includes(mark));
    if (marked.length === 0 || !marked.every((text) => GROUPED[mark].test(text))) return false;
    return marked.some((text) => !ONE_GROUP.test(text)) || texts.some((text) => /^-?\d{3}$/.test(text));
  });
}

/** Makes the reader of a column from a sample of its cells. `separator` is the CSV file's. */
export function numberReader(column: string, sample: Cell[], separator = ","): NumberReader {
  const texts = sample.slice(0, 2000).filter((cell) => typeof cell === "string");
  let grouping = groupingMark(texts.map((text) => text.trim()));
  // Between commas, a point is a decimal point unless the cells leave no doubt.
  if (grouping === "." && separator === "," && !texts.some((text) => /\..*[.,]/.test(text))) grouping = undefined;
  const wholeSoFar = !texts.some((text) => /[.,]/.test(text));

  function spelled(cell: Cell): number {
    if (isMissing(cell)) return NaN;
    let text = asText(cell)
      .replace("\u2212", "-")
      .replace(/(?<=\d)[ '’\u00a0\u202f](?=\d{3}(\D|$))/g, "");
    const mark = grouping ?? groupingMark(wholeSoFar ? [text, "100"] : [text]);
    if (mark && GROUPED[mark].test(text)) text = text.replaceAll(mark, "");
    text = text.replace(",", ".");
    const value = PLAIN_NUMBER.test(text) ? Number(text) : NaN;
    if (!Number.isFinite(value)) throw new BadRow(`${quote(asText(cell))} in column ${column} is not a number`);
    return value;
  }

  if (grouping === ".") return spelled;
  return (cell) => {
    if (typeof cell === "number") return Number.isFinite(cell) ? cell : spelled(cell);
    if (typeof cell !== "string") return spelled(cell);
    const value = +cell;
    // JavaScript also makes numbers of blanks, `0x1f` and `Infinity`.
    const suspect = value - value !== 0 || (value === 0 ? cell !== "0" : cell.charCodeAt(1) > 57);
    return suspect ? spelled(cell) : value;
  };
}

/** The numbers of a cell that holds a list, as Python, R, NumPy or JSON print one. Missing items are NaN. */
export function readList(cell: Cell, column: string): number[] {
  if (typeof cell !== "object" && isMissing(cell)) return [];
  const items = Array.isArray(cell) ? cell : splitList(asText(cell));
  return items.map(numberReader(column, []));
}

function splitList(text: string): string[] {
  const bare = text.replace(/\b(np\.|numpy\.)?(float\d*|int\d*|array|c)\(|, *dtype=\w+|[[\]()']/g, "").trim();
  return bare === "" ? [] : bare.replace(/,$/, "").split(/\s*[,;]\s*|\s+/);
}

/** Whether a cell holds a list. */
export function isList(cell: Cell): boolean {
  return Array.isArray(cell) || (typeof cell === "string" && /^\s*(\[|\(|c\(|(np\.)?array\()/.test(cell));
}
