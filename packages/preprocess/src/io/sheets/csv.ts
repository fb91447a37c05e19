import Papa from "papaparse";
import { InputError } from "../../errors.ts";
import { LIMITS } from "../options.ts";
import { lineTooLong, type Batch } from "./sheet.ts";
import { wholeLines } from "./text.ts";

const SEPARATORS = [",", ";", "\t", "|||", "|"];

/** Where the rows of a CSV file start, and what separates their cells. */
export interface CsvStart {
  header: string[];
  separator: string;
  /** Lines above the first row, the header among them. */
  skipped: number;
}

/** Splits one line by the separator that the CSV library finds in it; a line with none is split at spaces. */
function splitLine(line: string): Omit<CsvStart, "skipped"> {
  const { data, meta } = Papa.parse<string[]>(line, { delimitersToGuess: SEPARATORS });
  if (data[0]?.length > 1) return { header: data[0].map((name) => name.trim()), separator: meta.delimiter };
  return { header: Papa.parse<string[]>(line.trim(), { delimiter: " " }).data[0] ?? [], separator: " " };
}

/** The first line that `isHeader` accepts, or else the first of the widest lines. */
export function findStart(
  text: string,
  isHeader: (names: string[], separator: string) => boolean,
  given?: string[],
): CsvStart {
  const starts: CsvStart[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/, LIMITS.titleLines + 1).entries()) {
    if (line.trim() === "" || /^"?sep=.?"?$/i.test(line)) continue;
    const start = { ...splitLine(line), skipped: index + 1 };
    if (given && !line.startsWith("#")) return { ...start, header: given, skipped: index };
    if (isHeader(start.header, start.separator)) return start;
    if (!line.startsWith("#")) starts.push(start);
  }
  return widest(starts) ?? { header: [], separator: ",", skipped: 0 };
}

// A title has few filled cells, and a row of decimal commas can have more than its header.
function widest(starts: CsvStart[]): CsvStart | undefined {
  const filled = ({ header, separator }: CsvStart): number => (separator === " " ? 1 : header.filter(Boolean).length);
  const isNumber = (cell: string): boolean => /^[-+]?[\d.,]+$/.test(cell);
  const firstRow = starts.findIndex((start) => filled(start) > 1 && start.header.some(isNumber));
  const above = starts.slice(0, firstRow > 0 ? firstRow : undefined);
  return above.reduce<CsvStart | undefined>((best, s) => (best && filled(best) >= filled(s) ? best : s), undefined);
}

/** The rows below the header. With `quotes` off, a quote is an ordinary character. */
export async function* csvBatches(
  name: string,
  pieces: AsyncIterable<string>,
  { header, separator, skipped }: CsvStart,
  quotes = true,
): AsyncGenerator<Batch> {
  // The library's fast mode ignores quotes, but is the slower one.
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n", fastMode: !quotes });
  let line = 1;
  let pending = "";
  let retryAt = 0;

  function parsePending(): Batch {
    const firstLine = line;
    const { data: rows, errors, meta } = parser.parse(pending, 0, true) as Papa.ParseResult<string[]>;
    const starts = [firstLine];
    const lineOf = (row: number): number => {
      for (let k = starts.length; k <= row; k++) starts.push(starts[k - 1] + 1 + lineBreaks(rows[k - 1].join("")));
      return starts[row];
    };
    if (errors.length > 0) throw strayQuote(`${name}:${lineOf(errors[0].row ?? 0)}`);
    line += pending.includes('"') ? lineBreaks(pending.slice(0, meta.cursor)) : rows.length;
    pending = pending.slice(meta.cursor);
    // An open quote is tried again only when the text has doubled, so a long cell costs linear time.
    retryAt = 2 * pending.length;
    return { header, rows, place: (row) => `${name}:${lineOf(row)}` };
  }

  for await (let text of wholeLines(name, pieces, () => line)) {
    for (; line <= skipped && text; line++) text = text.slice(text.indexOf("\n") + 1);
    pending += text;
    if (pending.length < Math.min(retryAt, LIMITS.line)) continue;
    const batch = parsePending();
    if (pending.length > LIMITS.line) throw lineTooLong(`${name}:${line}`, LIMITS.line);
    if (batch.rows.length > 0) yield batch;
  }
  if (pending) yield parsePending();
  if (pending) throw strayQuote(`${name}:${line}`);
}

function strayQuote(place: string): InputError {
  return new InputError(
    `${place}: a quoted cell is not closed where it should be. Close it, and double each quote inside it.`,
  );
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
