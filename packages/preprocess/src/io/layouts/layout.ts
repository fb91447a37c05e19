import { InputError } from "../../errors.ts";
import { asText, keptText, WrongEncoding } from "../cells/text.ts";
import type { Draft } from "../draft.ts";
import type { ReadOptions, TimeUnit } from "../options.ts";
import { BadRow, tally, type FileReport } from "../report.ts";
import type { Batch, Cell, Sheet } from "../sheets/sheet.ts";

/** What a layout's reader works with. */
export interface Reading {
  sheet: Sheet;
  options: ReadOptions;
  report: FileReport;
}

/** What a layout's reader finds in a file. */
export interface Found {
  drafts: Draft[];
  /** The unit of time, with the reason, if the layout or a column's name fixes it. */
  unit?: { name: TimeUnit; reason: string };
  /** Whether the times were dates, so that no option can change their unit. */
  unitIsFixed?: boolean;
  /** The unit that such files have unless their values rule it out. */
  usualUnit?: TimeUnit;
  /** Ticks that were taken off every time. */
  clockBase?: bigint;
  /** Whether such a file holds one participant, so that its name can stand for them. */
  filePerPerson?: boolean;
  /** Whether the logger writes events out of order by design. */
  batched?: boolean;
}

/** Reads one row; `place` says where it is. */
export type RowReader = (row: Cell[], place: () => string) => void;

/**
 * Hands each row to the reader that `readerFor` makes for its header. Blank rows, comments and repeats of the header
 * are counted, and a {@link BadRow} stops the reading or is counted too.
 */
export async function eachRow(
  { sheet, options, report }: Pick<Reading, "sheet" | "options"> & { report: Pick<FileReport, "rows" | "dropped"> },
  readerFor: (batch: Batch) => RowReader,
  { ragged = false, canSkip = true } = {},
): Promise<void> {
  let header: string[] | undefined;
  let read!: RowReader;
  for await (const batch of sheet.batches) {
    if (batch.header !== header) [header, read] = [batch.header, readerFor(batch)];
    const { rows } = batch;
    const [width, firstName] = [header.length, header[0]];
    const total = totalRow(rows);
    const units = batch === sheet.sample && sheet.separator && isUnitsRow(rows[0] ?? []) ? 0 : -1;
    let index = 0;
    const place = (): string => batch.place(index);
    for (; index < rows.length; index++) {
      const row = rows[index];
      try {
        const first = row[0];
        const usual = row.length === width && typeof first === "string" && first !== "" && first !== firstName;
        const reason =
          index === total
            ? "row of totals"
            : index === units
              ? "row of units"
              : usual
                ? undefined
                : notData(row, header, ragged);
        if (reason) tally(report.dropped, reason, place);
        else read(row, place);
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        if (error instanceof WrongEncoding) throw new InputError(`${place()}: ${error.message}`);
        if (!options.skipBadRows || !canSkip) {
          throw new InputError(
            `${place()}: ${error.message}. Fix the row${canSkip ? ", or pass --skip-bad-rows" : ""}.`,
          );
        }
        tally(report.dropped, BAD_ROW, () => `${place()}: ${error.message}`);
      }
    }
    report.rows += rows.length;
  }
}

/** The reason under which `skipBadRows` counts. */
export const BAD_ROW = "bad row";

const UNIT =
  /^[([]?(-|%|[mµun]?s|secs?|seconds|min|h|hz|px|pixels?|[cm]m|[cd]pi|deg|rad|years|count)(\/\w+\S{0,2})?[)\]]?$/i;

function isUnitsRow(row: Cell[]): boolean {
  const filled = row.map(asText).filter(Boolean);
  return filled.length > 0 && filled.every((text) => UNIT.test(text));
}

// Spreadsheets add a last row of sums.
function totalRow(rows: Cell[][]): number {
  const last = rows.findLastIndex((row) => row.some((cell) => cell !== ""));
  const title = rows[last]?.find((cell) => cell !== "");
  return typeof title === "string" &&
    /^(grand )?(totals?|sum):?$/i.test(title.trim()) &&
    !rows[last - 1]?.includes(title)
    ? last
    : -1;
}

function notData(row: Cell[], header: string[], ragged: boolean): string | undefined {
  const [first] = row;
  if (first instanceof BadRow) throw first;
  if (first === "" && row.length === 1) return "blank row";
  if (row.every((cell) => typeof cell !== "object" && asText(cell) === "")) return "blank row";
  if (typeof first !== "string") return undefined;
  if (row.length !== header.length && /^(#|```)/.test(first)) return "comment";
  if (header.every((name, column) => asText(row[column]) === name)) return "repeat of the header";
  if (!ragged && row.slice(header.length).some((cell) => asText(cell) !== "")) {
    throw new BadRow(`the row has ${row.length} cells, but the header has ${header.length}`);
  }
  return undefined;
}

/** A column that becomes a label. */
export interface LabelColumn {
  column: number;
  name: string;
}

/** The columns that serve no role, apart from unnamed ones, such as the row numbers that pandas and R write. */
export function labelColumns(
  { sheet, options }: Pick<Reading, "sheet" | "options">,
  header: string[],
  used: Iterable<number>,
): LabelColumn[] {
  const taken = new Set(used);
  const seen = new Map<string, number>();
  return header.flatMap((raw, column) => {
    if (taken.has(column) || /^(|Unnamed: \d+|__index_level_\d+__)$/.test(raw)) return [];
    if (options.ignore?.includes(raw)) return [];
    const name = headerText(sheet, raw);
    const repeat = (seen.get(name) ?? 0) + 1;
    seen.set(name, repeat);
    return [{ column, name: repeat > 1 ? `${name}_${repeat}` : name }];
  });
}

/** The name of a column, as it is kept. */
export function headerText(sheet: Sheet, raw: string): string {
  try {
    return keptText(raw, "names", sheet.separator !== undefined);
  } catch (error) {
    throw new InputError(`${sheet.name}: ${(error as Error).message}`);
  }
}
