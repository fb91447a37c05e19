import { Button, EventKind } from "../../recording.ts";
import { Clock } from "../cells/clock.ts";
import { actionOf, heldButton, RowKind, type Action } from "../cells/events.ts";
import { numberReader } from "../cells/numbers.ts";
import { asText } from "../cells/text.ts";
import { unitInName } from "../columns.ts";
import { BadRow, quote, tally } from "../report.ts";
import type { Batch, Cell } from "../sheets/sheet.ts";
import { eachRow, type Found, type Reading, type RowReader } from "./layout.ts";
import { isOwnHeader, longColumns, type LongColumns } from "./long-columns.ts";
import { LongDrafts } from "./long-drafts.ts";
import { placeFractions, placePsychoPy } from "./positions.ts";

// Remote desktop writes the largest 16-bit number when the cursor is not on its screen.
const OFF_SCREEN = 65535;

/** Reads a table with a row for each event: the `long`, `sapimouse`, `balabit`, `emaki` and `evtrack` layouts. */
export async function readLong(reading: Reading): Promise<Found> {
  const { sheet, report } = reading;
  const { header, rows } = sheet.sample;
  const first = longColumns(reading, sheet.sample);
  if (first.spare.length > 0) report.decisions.push(`columns not used: ${first.spare.join(", ")}`);
  const clock = new Clock(
    header[first.t],
    rows.map((row) => row[first.t]),
    sheet.separator,
  );
  const drafts = new LongDrafts(reading);
  const readerFor = (batch: Batch): RowReader => {
    // Keys that JSON Lines adds later are judged together with the first rows.
    const known = batch.header === header ? first : longColumns(reading, { ...batch, rows: [...rows, ...batch.rows] });
    return rowReader(reading, batch, known, clock, drafts);
  };
  await eachRow(reading, readerFor, { ragged: report.layout === "evtrack" });

  const isOwn = isOwnHeader(header);
  for (const draft of drafts.all) draft.trim();
  if (reading.options.units) placePsychoPy(reading, drafts.all);
  else if (!isOwn) placeFractions(reading, drafts.all);

  const inName = unitInName(header[first.t]);
  const usual = { balabit: "s", sapimouse: "ms", evtrack: "ms" } as const;
  return {
    drafts: drafts.all,
    clockBase: clock.base,
    unitIsFixed: clock.dates,
    filePerPerson: report.layout === "evtrack",
    unit: clock.dates
      ? { name: "ms", reason: "the cells are dates" }
      : inName && { name: inName, reason: "the column's name says so" },
    usualUnit: report.layout in usual ? usual[report.layout as keyof typeof usual] : isOwn ? "ms" : undefined,
  };
}

function rowReader(reading: Reading, batch: Batch, columns: LongColumns, clock: Clock, drafts: LongDrafts): RowReader {
  const { sheet, options, report } = reading;
  const { header } = batch;
  const [readX, readY] = [columns.x, columns.y].map((column) =>
    numberReader(
      header[column],
      batch.rows.map((row) => row[column]),
      { separator: sheet.separator, pixels: true },
    ),
  );
  const draftOf = drafts.finder(header, columns);
  const actionIn = rememberActions(columns, (event, button, pressed) =>
    columns.event >= 0
      ? actionOf(event, button, pressed, options)
      : { kind: RowKind.move, button: heldButton(button, columns.pressed >= 0 ? pressed : undefined, options) },
  );

  return (row, place) => {
    const action = actionIn(row);
    let { kind } = action;
    if (kind === RowKind.key) return tally(report.dropped, "keyboard event", place);
    if (kind === RowKind.page) return tally(report.dropped, "not a mouse event", place);
    let x = readX(row[columns.x]);
    let y = readY(row[columns.y]);
    if (Number.isNaN(x) !== Number.isNaN(y)) {
      const [empty, filled] = Number.isNaN(x) ? [columns.x, columns.y] : [columns.y, columns.x];
      throw new BadRow(`column ${header[empty]} is empty, but column ${header[filled]} is not`);
    }
    const atZero = x === 0 && y === 0 && (kind === RowKind.scroll || kind === RowKind.unknown);
    if (atZero || x === OFF_SCREEN || y === OFF_SCREEN) x = y = NaN;
    if (Number.isNaN(x) && (kind === RowKind.move || kind === RowKind.unknown)) {
      return tally(report.dropped, "no position", place);
    }
    const t = clock.read(row[columns.t]);
    if (Number.isNaN(t)) throw new BadRow(`column ${header[columns.t]} holds no time`);
    const open = draftOf(row);
    const { draft } = open;
    if (kind === RowKind.unknown) {
      const known = Object.keys(report.repaired).length < 20 ? ` ${quote(asText(row[columns.event]))}` : "";
      tally(report.repaired, `unknown event${known} read as a move`, place);
      kind = RowKind.move;
    }
    if (columns.event >= 0) {
      draft.push(t, x, y, kind, action.button);
      if (kind === RowKind.click) draft.push(t, x, y, RowKind.clickUp, action.button);
    } else if (action.button === open.held) {
      draft.push(t, x, y, EventKind.move, Button.none);
    } else {
      if (open.held !== Button.none) draft.push(t, x, y, EventKind.up, open.held);
      if (action.button !== Button.none) draft.push(t, x, y, EventKind.down, action.button);
      open.held = action.button;
    }
  };
}

// A log holds few distinct actions, and most rows repeat the one before.
function rememberActions(
  columns: LongColumns,
  read: (event: string, button: string, pressed: string) => Action,
): (row: Cell[]) => Action {
  const known = new Map<string, Action>();
  const used = [columns.event, columns.button, columns.pressed].filter((column) => column >= 0);
  let last: Action | undefined;
  let lastRow: Cell[] = [];
  return (row) => {
    let same = true;
    for (let k = 0; same && k < used.length; k++) same = row[used[k]] === lastRow[used[k]];
    if (same && last) return last;
    const [event, button, pressed] = [columns.event, columns.button, columns.pressed].map((c) =>
      c < 0 ? "" : asText(row[c]),
    );
    if (known.size > 1000) known.clear();
    lastRow = row;
    return (last = known.getOrInsertComputed(`${event}\0${button}\0${pressed}`, () => read(event, button, pressed)));
  };
}
