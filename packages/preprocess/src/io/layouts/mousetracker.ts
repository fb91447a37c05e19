import { InputError } from "../../errors.ts";
import { Button, EventKind } from "../../recording.ts";
import { numberReader } from "../cells/numbers.ts";
import { asText } from "../cells/text.ts";
import { columnNamed } from "../columns.ts";
import { BadRow, type FileReport } from "../report.ts";
import type { Cell } from "../sheets/sheet.ts";
import { BAD_ROW, eachRow, type Found, type Reading } from "./layout.ts";
import { completeSamples, Trials } from "./trials.ts";

/** Columns that every section of a MouseTracker file has. */
export const MOUSETRACKER_COLUMNS = ["subjID", "stim", "order", "timestamps"];

const SECTIONS = ["RAW TRACKS (time)", "RAW TRACKS (X coordinates)", "RAW TRACKS (Y coordinates)"];

/** Reads the three raw sections of a MouseTracker file. Each has a row for each trial, whose samples follow its cells. */
export async function readMouseTracker(reading: Reading): Promise<Found> {
  const { sheet, report } = reading;
  const { header } = sheet.sample;
  Object.assign(report.columns, { t: SECTIONS[0], x: SECTIONS[1], y: SECTIONS[2] });
  const [subject, , order, count] = MOUSETRACKER_COLUMNS.map((name) => columnNamed(header, name));
  const sectionOf = (title: string): number =>
    SECTIONS.findIndex((name) => title.toLowerCase().startsWith(name.toLowerCase()));
  const trials = new Trials(reading);
  const start = trials.starter(header, [count], [/^order$/]);
  const waiting = new Map<string, number[][]>();
  const number = numberReader("samples", []);
  let section = sectionOf(sheet.titles?.findLast((title) => /TRACKS/i.test(title)) ?? "");

  // Titles, headers and derived sections are the file's structure, so only bad rows count as dropped.
  const all: Pick<FileReport, "rows" | "dropped"> = { rows: 0, dropped: {} };
  const readRow = (row: Cell[], place: () => string): void => {
    const width = row.findLastIndex((cell) => asText(cell) !== "") + 1;
    if (width === 1) section = sectionOf(asText(row[0]));
    if (width === 1 || section < 0) return;
    report.rows++;
    const key = JSON.stringify([row[subject], row[order]].map(asText));
    const lists = waiting.getOrInsert(key, []);
    if (lists[section]) throw new BadRow(`trial ${asText(row[order])} is in this section twice`);
    // A row with a bad sample still takes its place, so that the trial does not look cut off.
    lists[section] = [];
    lists[section] = row.slice(count + 1, width).map(number);
    if (Object.keys(lists).length < SECTIONS.length) return;
    waiting.delete(key);
    const [t, x, y] = lists;
    const complete = completeSamples(reading, lists, place);
    if (complete.length === 0) return;
    const draft = start(row);
    for (const i of complete) draft.push(t[i], x[i], y[i], EventKind.move, Button.none);
  };
  await eachRow({ ...reading, report: all }, () => readRow, { ragged: true });
  if (BAD_ROW in all.dropped) report.dropped[BAD_ROW] = all.dropped[BAD_ROW];
  if (waiting.size > 0 && !(BAD_ROW in all.dropped)) {
    const [lists] = waiting.values();
    const missing = SECTIONS.find((_, index) => !lists[index]);
    throw new InputError(
      `${sheet.name}: ${waiting.size} of its trials are not in the section ${missing}. The file may be cut short: copy it again.`,
    );
  }
  report.decisions.push("only the raw tracks are read; the other sections are derived from them");
  return { drafts: trials.drafts, unit: { name: "ms", reason: "MouseTracker always uses it" }, filePerPerson: true };
}
