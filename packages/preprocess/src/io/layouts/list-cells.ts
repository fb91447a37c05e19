import { InputError } from "../../errors.ts";
import { Button, EventKind } from "../../recording.ts";
import { isList, readList } from "../cells/numbers.ts";
import { unitInName } from "../columns.ts";
import { screenInLabels } from "../configuration.ts";
import type { Draft } from "../draft.ts";
import type { Units } from "../options.ts";
import { NotALog } from "../report.ts";
import { eachRow, type Found, type Reading } from "./layout.ts";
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
  if (isPsychoPy && drafts.length > 0 && !sawList) throw noPath("final");
  if (isPsychoPy && drafts.length > 0 && (!sawNoButton || drafts.every(({ length }) => length < 2)))
    throw noPath("on click");
  if (isPsychoPy) placePsychoPy(reading, drafts);
  else if (tracker.style === "mousetrap") placeMousetrap(reading, drafts);
  const name = isPsychoPy ? "s" : tracker.style === "mousetrap" ? "ms" : unitInName(header[tracker.t]);
  return { drafts, unit: name && { name, reason: "the layout or the column's name says so" }, filePerPerson: true };
}

function transform({ x, y, length }: Draft, scaleX: number, scaleY: number, left: number, top: number): void {
  for (let i = 0; i < length; i++) {
    x[i] = Math.round((left + scaleX * x[i]) * 1e6) / 1e6 + 0;
    y[i] = Math.round((top + scaleY * y[i]) * 1e6) / 1e6 + 0;
  }
}

// OpenSesame logs the window's size as `width` and `height`.
function placeMousetrap({ options, report }: Reading, drafts: Draft[]): void {
  for (const draft of drafts) {
    const labels = Object.fromEntries(Array.from(draft.labels, ([name, { values }]) => [name, values[0] ?? ""]));
    const [width, height] = [Number(labels.width), Number(labels.height)];
    const own = "opensesame_version" in labels && width > 0 && height > 0 ? { width, height } : undefined;
    draft.screen = options.screen ?? screenInLabels(labels) ?? own;
  }
  // With OpenSesame's uniform coordinates turned off, the origin is at the corner already.
  const centred = drafts.some(({ x, y }) => x.some((value, i) => value < 0 || y[i] < 0));
  const moved = centred ? drafts.filter(({ screen }) => screen) : [];
  for (const draft of moved) transform(draft, 1, 1, (draft.screen?.width ?? 0) / 2, (draft.screen?.height ?? 0) / 2);
  if (centred) report.decisions.push(moved.length > 0 ? MOVED : KEPT);
}

const MOVED = "the origin is moved from the centre to the top left corner";
const KEPT = "the origin stays at the centre, since the screen is not known";

function placePsychoPy({ sheet, options, report }: Reading, drafts: Draft[]): void {
  const { screen } = options;
  const units = options.units ?? unitsOf(sheet.name, drafts);
  if (drafts.length > 0 && !screen && units !== "pix") {
    throw new InputError(
      `${sheet.name}: PsychoPy's positions are fractions of the window (${units} units), and the file does not give its size. ` +
        `Pass it in pixels, as in --screen 1920x1080.`,
    );
  }
  const { width = 0, height = 0 } = screen ?? {};
  const [scaleX, scaleY] = { pix: [1, 1], height: [height, height], norm: [width / 2, height / 2] }[units];
  for (const draft of drafts) transform(draft, scaleX, -scaleY, width / 2, height / 2);
  report.decisions.push(`positions are in ${units} units, and y is turned to point down`, screen ? MOVED : KEPT);
}

function unitsOf(file: string, drafts: Draft[]): Units {
  const all = (holds: (x: number, y: number) => boolean): boolean =>
    drafts.every(({ x, y }) => x.every((value, i) => holds(value, y[i])));
  if (all((_, y) => Math.abs(y) <= 0.51)) return "height";
  if (all((x, y) => Number.isInteger(2 * x) && Number.isInteger(2 * y))) return "pix";
  throw new InputError(
    `${file}: the positions go beyond a window in height units, and are not whole pixels. ` +
      `Name the experiment's units with --units height, --units norm or --units pix.`,
  );
}
