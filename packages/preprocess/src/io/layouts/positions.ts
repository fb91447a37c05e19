import { InputError } from "../../errors.ts";
import { screenInLabels } from "../configuration.ts";
import type { Draft } from "../draft.ts";
import type { Units } from "../options.ts";
import type { Reading } from "./layout.ts";

const firstLabels = (draft: Draft): Record<string, string> =>
  Object.fromEntries(Array.from(draft.labels, ([name, { values }]) => [name, values[0] ?? ""]));

function transform({ x, y, length }: Draft, scaleX: number, scaleY: number, left: number, top: number): void {
  for (let i = 0; i < length; i++) {
    x[i] = Math.round((left + scaleX * x[i]) * 1e6) / 1e6 + 0;
    y[i] = Math.round((top + scaleY * y[i]) * 1e6) / 1e6 + 0;
  }
}

/** Moves OpenSesame's origin from the centre to the corner, where the screen is known. */
export function placeMousetrap({ options, report }: Reading, drafts: Draft[]): void {
  for (const draft of drafts) {
    const labels = firstLabels(draft);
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

/** Turns PsychoPy's units, whose origin is the centre and whose y points up, into pixels. */
export function placePsychoPy({ sheet, options, report }: Reading, drafts: Draft[]): void {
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

/** Scales positions from 0 to 1 by the screen. Read as pixels, they would be a cursor that never moves. */
export function placeFractions({ sheet, options, report }: Reading, drafts: Draft[]): void {
  const some = (holds: (value: number) => boolean): boolean =>
    drafts.some(({ x, y }) => x.some(holds) || y.some(holds));
  if (some((value) => Math.abs(value) > 1.5) || !some((value) => value % 1 > 0 || value % 1 < 0)) return;
  const isCentred = some((value) => value < -0.05);
  for (const draft of drafts) {
    const screen = options.screen ?? screenInLabels(firstLabels(draft));
    if (!screen || isCentred) {
      const units = isCentred ? ", and the units with --units height or --units norm" : "";
      throw new InputError(
        `${sheet.name}: the positions are fractions of the screen, not pixels. Pass its size, as in --screen 1920x1080${units}.`,
      );
    }
    transform(draft, screen.width, screen.height, 0, 0);
  }
  report.warnings.push("the positions lie between 0 and 1, so they are read as fractions of the screen");
}
