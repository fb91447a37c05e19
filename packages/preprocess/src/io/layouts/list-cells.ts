import { Button, EventKind } from "../../recording.ts";
import { isList, readList } from "../cells/numbers.ts";
import { unitInName } from "../columns.ts";

import { NotALog } from "../report.ts";
import { eachRow, type Found, type Reading } from "./layout.ts";
import { placeFractions, placeMousetrap, placePsychoPy } from "./positions.ts";
import { namedTrackers, onlyTracker, trackersIn } from "./trackers.ts";
import { completeSamples, Trials } from "./trials.ts";

const BUTTONS = [Button.left, Button.right, Button.middle];

/** Reads a row for each trial, with its path in list cells: the `mousetrap` and `psychopy` layouts. */
export async function readListCells(reading: Reading): Promise<Found> {
  const { sheet, options, report } = reading;
  const { header } = sheet.sample;
  const tracker = onlyTracker(sheet.name, header, trackersIn(sheet.sample, options));
  const isPsychoPy = report.layout === "psychopy";
  const noPath = (saved: string): NotALog =>
    new NotALog(
      sheet.name,
      `the mouse's state was saved "${saved}", so the file holds no path`,
      'In PsychoPy, set "Save mouse state" to "every frame".',
    );
  if (tracker.t < 0) throw noPath("final");
  Object.assign(report.columns, { t: header[tracker.t], x: header[tracker.x], y: header[tracker.y] });
  const pathColumns = [tracker, ...namedTrackers(header)].flatMap(({ t, x, y, buttons }) => [t, x, y, ...buttons]);
  const trials = new Trials(reading);
  let [sawList, sawNoButton] = [false, false];

  await eachRow(reading, (batch) => {
    const start = trials.starter(batch.header, pathColumns);
    return (row, place) => {
      const columns = [tracker.t, tracker.x, tracker.y, ...tracker.buttons];
      const [t, x, y, ...states] = columns.map((column) => (column < 0 ? [] : readList(row[column], header[column])));
      const complete = completeSamples(reading, [t, x, y], place);
      if (complete.length === 0) return;
      sawList ||= isList(row[tracker.x]) || t.length > 1;
      const draft = start(row);
      // A button that is down at the first sample was pressed before the trial, so its release is no event here.
      const held = states.map((state) => (state[complete[0]] > 0 ? "from before" : false)) as (
        boolean | "from before"
      )[];
      for (const i of complete) {
        sawNoButton ||= !states.some((state) => state[i] > 0);
        const before = draft.length;
        states.forEach((state, k) => {
          const down = state[i] > 0;
          if (down === Boolean(held[k])) return;
          if (held[k] !== "from before") draft.push(t[i], x[i], y[i], down ? EventKind.down : EventKind.up, BUTTONS[k]);
          held[k] = down;
        });
        if (draft.length === before) draft.push(t[i], x[i], y[i], EventKind.move, Button.none);
      }
    };
  });

  const { drafts } = trials;
  for (const draft of drafts) draft.trim();
  if (isPsychoPy && drafts.length > 0 && !sawList) throw noPath("final");
  if (isPsychoPy && drafts.length > 0 && (!sawNoButton || drafts.every(({ length }) => length < 2)))
    throw noPath("on click");
  if (isPsychoPy || options.units) placePsychoPy(reading, drafts);
  else if (tracker.style === "mousetrap") placeMousetrap(reading, drafts);
  else placeFractions(reading, drafts);
  const name = isPsychoPy ? "s" : tracker.style === "mousetrap" ? "ms" : unitInName(header[tracker.t]);
  return { drafts, unit: name && { name, reason: "the layout or the column's name says so" }, filePerPerson: true };
}
