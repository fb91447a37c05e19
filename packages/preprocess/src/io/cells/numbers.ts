import { BadRow, quote } from "../report.ts";
import type { Cell } from "../sheets/sheet.ts";
import { asText, isMissing, PLAIN_NUMBER } from "./text.ts";

/** Reads the numbers of one column. An empty cell gives NaN; a cell that is no number throws {@link BadRow}. */
export type NumberReader = (cell: Cell) => number;

const GROUPED = { ",": /^[-+]?[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d*)?$/, ".": /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };
const ONE_GROUP = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

/** What is known of a column beyond its cells. */
export interface NumberHints {
  /** The CSV file's separator. */
  separator?: string;
  /** The numbers count pixels or the like, so `1,024` is over a thousand, and `512,125` is not. */
  pixels?: boolean;
  /** The decimal mark that the file's other cells show. */
  decimalMark?: Mark;
}

type Mark = "," | ".";

/** The decimal mark of some cells, if they show one and only one. */
export function decimalMarkOf(cells: Cell[]): Mark | undefined {
  const shows = (mark: Mark) => (cell: Cell) =>
    typeof cell === "string" && /^[-+]?\d+[.,]\d+$/.test(cell) && cell.includes(mark) && !ONE_GROUP.test(cell);
  const marks = ([",", "."] as const).filter((mark) => cells.some(shows(mark)));
  return marks.length === 1 ? marks[0] : undefined;
}

/**
 * The mark that separates thousands in a column, if any does. `1,234` alone could be either kind of number, so it
 * counts as grouped only if no cell uses the mark for decimals, and the hints or a plain `987` beside it say so.
 */
function groupingMark(texts: string[], { separator = ",", pixels, decimalMark }: NumberHints): Mark | undefined {
  return ([",", "."] as const).find((mark) => {
    if (texts.some((text) => text.includes(mark) && !GROUPED[mark].test(text.trim()))) return false;
    const marked = texts.filter((text) => text.includes(mark)).map((text) => text.trim());
    if (marked.some((text) => !ONE_GROUP.test(text))) return true;
    if (marked.length === 0 || (mark === "." && separator === "," && !decimalMark)) return false;
    const hasPlainHundreds = texts.some((text) => /^-?\d{3}$/.test(text.trim()));
    // Loggers write 65,535 or -32,000 for a cursor that is off the screen.
    const thousands = hasPlainHundreds ? /^[-+]?\d\d?[.,]/ : /^[-+]?\d[.,]/;
    if (pixels) return marked.every((text) => thousands.test(text));
    return decimalMark ? decimalMark !== mark : hasPlainHundreds;
  });
}

/** Makes the reader of a column from a sample of its cells. */
export function numberReader(column: string, sample: Cell[], hints: NumberHints = {}): NumberReader {
  const texts = sample.filter((cell) => typeof cell === "string");
  const marked = /[.,]/.test(texts.join(""));
  const grouping = marked ? groupingMark(texts, hints) : undefined;
  const wholeSoFar = texts.length > 0 && !marked;

  function spelled(cell: Cell): number {
    if (isMissing(cell)) return NaN;
    if (typeof cell === "bigint") return Number(cell);
    let text = asText(cell)
      .normalize("NFKC")
      .replace("\u2212", "-")
      .replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, "");
    const mark =
      grouping ?? groupingMark(wholeSoFar ? [text, "100"] : [text], { ...hints, pixels: hints.pixels && wholeSoFar });
    if (mark && GROUPED[mark].test(text)) text = text.replaceAll(mark, "");
    text = text.replace(",", ".");
    const value = PLAIN_NUMBER.test(text) ? Number(text) : NaN;
    if (!Number.isFinite(value)) throw new BadRow(`${quote(asText(cell))} in column ${column} is not a number`);
    return value;
  }

  if (grouping === ".") return spelled;
  // After whole pixels alone, in a file with semicolons, a later `1.024` may be either.
  const checksPoints = hints.pixels && wholeSoFar && hints.separator === ";";
  return (cell) => {
    const value = typeof cell === "string" ? shortDecimal(cell) : typeof cell === "number" ? cell : NaN;
    return Number.isFinite(value) && !(checksPoints && value < 10) ? value : spelled(cell);
  };
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * The value of up to 15 digits with a point, which nearly every cell is; NaN for anything else. One division of two
 * exact numbers rounds as `Number` does, in a third of its time, and takes no blank or `0x1f` for a number.
 */
function shortDecimal(text: string): number {
  const { length } = text;
  const first = text.charCodeAt(0) === 45 ? 1 : 0;
  let digits = 0;
  let point = -1;
  for (let i = first; i < length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === -2 && point < 0) point = i;
    else return NaN;
  }
  const count = length - first - (point < 0 ? 0 : 1);
  if (count === 0) return NaN;
  if (count > 15) return Number(text);
  const size = point < 0 ? digits : digits / POWERS_OF_TEN[length - 1 - point];
  return first ? 0 - size : size;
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
