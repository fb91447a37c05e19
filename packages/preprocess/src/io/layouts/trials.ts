import { keptText, labelText } from "../cells/text.ts";
import { candidates, COMMON_NAMES, namedColumns, onlyOne } from "../columns.ts";
import { Draft } from "../draft.ts";
import { BadRow, tally } from "../report.ts";
import type { Cell } from "../sheets/sheet.ts";
import { labelColumns, type Reading } from "./layout.ts";

/** The columns that name the person and the session: those given, or else those with common names. */
export function idsOf({ sheet, options, report }: Reading, header: string[]): Record<"user" | "session", number[]> {
  const [user, session] = (["user", "session"] as const).map((role) => {
    const named = options.columns?.[role];
    const columns = named
      ? namedColumns(sheet.name, header, role, named)
      : [onlyOne(sheet.name, header, role, candidates(header, COMMON_NAMES[role]))].filter((column) => column >= 0);
    if (columns.length > 0) report.columns[role] = columns.map((column) => header[column]).join("+");
    return columns;
  });
  return { user, session };
}

/** The text of some of a row's cells, joined into one id. */
export function idIn({ sheet }: Reading, header: string[], row: Cell[], columns: number[]): string {
  const texts = columns.map((column) => keptText(row[column], header[column], sheet.separator !== undefined));
  return texts.filter(Boolean).join("-");
}

/** Makes a draft of each trial in a table that has a row for each. The row's other cells become its labels. */
export class Trials {
  readonly drafts: Draft[] = [];
  readonly #reading: Reading;
  readonly #counts = new Map<string, number>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** Makes the function that starts a row's draft. `pathColumns` hold the movement, and so are not labels. */
  starter(header: string[], pathColumns: number[], trialNames = COMMON_NAMES.trial): (row: Cell[]) => Draft {
    const reading = this.#reading;
    const { user, session } = idsOf(reading, header);
    const isNamed = reading.options.columns?.session !== undefined;
    const trial = isNamed ? [] : candidates(header, trialNames).slice(0, 1);
    if (!isNamed) {
      const number = trial.length > 0 ? header[trial[0]] : "the trial's number";
      reading.report.columns.session = [...session.map((column) => header[column]), number].join("+");
    }
    const labels = labelColumns(reading, header, [...pathColumns, ...user, ...(isNamed ? [] : session)]);
    return (row) => {
      const [person, sitting, named] = [user, session, trial].map((columns) => idIn(reading, header, row, columns));
      const key = JSON.stringify([person, sitting]);
      const count = (this.#counts.get(key) ?? 0) + 1;
      this.#counts.set(key, count);
      const name = [sitting, isNamed && sitting ? "" : named || count].filter(Boolean).join("-");
      // Where trial numbers repeat, as they do across blocks, the order in the file names the trials.
      const draft = new Draft(person, name, [sitting, count].filter(Boolean).join("-"));
      for (const { column, name } of labels) draft.label(name, labelText(row[column], name, reading.sheet.separator));
      this.drafts.push(draft);
      return draft;
    };
  }
}

/** Checks that a trial's lists go together, and returns the indices of its complete samples. */
export function completeSamples({ report }: Reading, [t, x, y]: number[][], place: () => string): number[] {
  if (t.length !== x.length || t.length !== y.length) {
    throw new BadRow(`the trial has ${t.length} times, ${x.length} x values and ${y.length} y values`);
  }
  const complete = [...t.keys()].filter((i) => !Number.isNaN(t[i] + x[i] + y[i]));
  if (t.length === 0) tally(report.dropped, "row with no path", place);
  tally(report.dropped, "sample with no time or position", place, t.length - complete.length);
  return complete;
}
