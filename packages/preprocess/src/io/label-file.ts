import { InputError } from "../errors.ts";
import { Clock } from "./cells/clock.ts";
import { keptText, labelText } from "./cells/text.ts";
import { candidates, COMMON_NAMES, unitInName } from "./columns.ts";
import { eachRow, labelColumns } from "./layouts/layout.ts";
import type { LogFile, ReadOptions, TimeUnit } from "./options.ts";
import { BadRow, quote, someOf } from "./report.ts";
import { openSheet } from "./sheets/open.ts";

const KEYS = {
  user: COMMON_NAMES.user,
  session: [...COMMON_NAMES.session, /^(file|filename)$/],
  trial: COMMON_NAMES.trial,
  start: [/^(t|time)?(start|begin|onset|from)(t|time|timestamp)?$/],
  end: [/^(t|time)?(end|stop|offset|to|until)(t|time|timestamp)?$/],
};

/** One row of a labels file. An empty id stands for all, and a time that is left out is infinite. */
export interface LabelRow {
  place: string;
  user: string;
  session: string;
  start: number;
  end: number;
  labels: [name: string, value: string][];
}

/** A table of labels for people, sessions or intervals. */
export interface LabelFile {
  name: string;
  rows: LabelRow[];
  /** The unit of its times, if dates or its columns' names fix it. */
  unit?: TimeUnit;
}

/** Reads a labels file: columns for the person, the session, a start and an end, as needed, and then any labels. */
export async function parseLabelFile(file: LogFile, { encoding, columns }: ReadOptions): Promise<LabelFile> {
  // The logs' own id columns, where they were named, serve here too.
  const keysIn = (header: string[]): Record<keyof typeof KEYS, number> => {
    const find = (patterns: RegExp[], given?: string): number =>
      given !== undefined && header.includes(given) ? header.indexOf(given) : (candidates(header, patterns)[0] ?? -1);
    const [start, end, trial] = [KEYS.start, KEYS.end, KEYS.trial].map((patterns) => find(patterns));
    return { user: find(KEYS.user, columns?.user), session: find(KEYS.session, columns?.session), trial, start, end };
  };
  const isHeader = (names: string[]): boolean =>
    names.length > 1 && Object.values(keysIn(names)).some((column) => column >= 0);
  const sheet = await openSheet(file, { encoding }, (names, separator) => separator !== " " && isHeader(names));
  if (!isHeader(sheet.sample.header)) {
    throw new InputError(
      `${file.name}: no column among ${someOf(sheet.sample.header.map(quote))} says what its labels belong to. Name one user, session, or start and end.`,
    );
  }
  const table: LabelFile = { name: file.name, rows: [] };
  const reading = { sheet, options: {}, report: { rows: 0, dropped: {} } };
  await eachRow(
    reading,
    ({ header, rows }) => {
      const keys = keysIn(header);
      const timed = keys.start >= 0 || keys.end >= 0;
      const session = keys.session >= 0 ? keys.session : timed ? -1 : keys.trial;
      const labels = labelColumns(reading, header, [keys.user, session, keys.start, keys.end]);
      const [readStart, readEnd] = [keys.start, keys.end].map((column) => {
        const clock = new Clock(
          header[column],
          rows.map((row) => row[column]),
          sheet.separator,
        );
        if (column >= 0) table.unit ??= clock.dates ? "ms" : unitInName(header[column]);
        return (row: unknown[]) => clock.read(row[column]) + Number(clock.base);
      });
      return (row, place) => {
        const text = (column: number): string => keptText(row[column], header[column], sheet.separator !== undefined);
        const [start, end] = [readStart(row), readEnd(row)];
        if (start > end) throw new BadRow(`the interval ends at ${end}, before it starts at ${start}`);
        table.rows.push({
          place: place(),
          user: text(keys.user),
          session: text(session),
          start: Number.isNaN(start) ? -Infinity : start,
          end: Number.isNaN(end) ? Infinity : end,
          labels: labels
            .map(({ column, name }): [string, string] => [name, labelText(row[column], name, sheet.separator)])
            .filter(([, value]) => value !== ""),
        });
      };
    },
    { canSkip: false },
  );
  return table;
}
