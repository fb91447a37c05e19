import { InputError } from "../../errors.ts";
import type { Screen } from "../../recording.ts";
import { actionOf, RowKind } from "../cells/events.ts";
import { numberReader } from "../cells/numbers.ts";
import { asText, isMissing } from "../cells/text.ts";
import { columnNamed } from "../columns.ts";
import { BadRow } from "../report.ts";
import { isObject, parseJson } from "../sheets/json.ts";
import type { Cell } from "../sheets/sheet.ts";
import { eachRow, type Found, type Reading } from "./layout.ts";
import { completeSamples, idsOf, idIn, Trials } from "./trials.ts";

/** The column that jsPsych's mouse-tracking extension adds. */
export const JSPSYCH_COLUMN = "mouse_tracking_data";

/** Reads jsPsych's data: a row for each trial, some with a list of `{x, y, t, event}`. */
export async function readJsPsych(reading: Reading): Promise<Found> {
  const { sheet, options, report } = reading;
  Object.assign(
    report.columns,
    Object.fromEntries(["t", "x", "y", "event"].map((role) => [role, `${JSPSYCH_COLUMN}.${role}`])),
  );
  const trials = new Trials(reading);
  const number = numberReader(JSPSYCH_COLUMN, []);
  const people = new Set<string>();
  let screen: Screen | undefined;

  await eachRow(reading, ({ header }) => {
    const [data, type, width, height] = [JSPSYCH_COLUMN, "trial_type", "width", "height"].map((name) =>
      columnNamed(header, name),
    );
    const start = trials.starter(header, [data]);
    const { user } = idsOf(reading, header);
    return (row, place) => {
      people.add(idIn(reading, header, row, user));
      const size = { width: Number(row[width]), height: Number(row[height]) };
      if (asText(row[type]) === "browser-check" && size.width > 0 && size.height > 0) screen = size;
      const samples = samplesIn(row[data]);
      const [t, x, y] = ["t", "x", "y"].map((key) => samples.map((sample) => number(sample[key])));
      const complete = completeSamples(reading, [t, x, y], place);
      if (complete.length === 0) return;
      const draft = start(row);
      draft.screen = screen;
      for (const i of complete) {
        const { kind, button } = actionOf(asText(samples[i].event), "", "", options);
        draft.push(t[i], x[i], y[i], kind <= RowKind.click ? kind : RowKind.move, button);
        if (kind === RowKind.click) draft.push(t[i], x[i], y[i], RowKind.clickUp, button);
      }
    };
  });

  // An id that was asked for in one trial stands in that row alone.
  people.delete("");
  const nameless = trials.drafts.filter(({ user }) => user === "");
  if (people.size > 1 && nameless.length === trials.drafts.length && nameless.length > 0) {
    throw new InputError(
      `${sheet.name}: it names ${people.size} people, but not in the rows that hold paths. Fill column ${report.columns.user} down, or split the file.`,
    );
  }
  if (people.size === 1) for (const draft of nameless) [draft.user] = people;
  return { drafts: trials.drafts, unit: { name: "ms", reason: "jsPsych always uses it" }, filePerPerson: true };
}

function samplesIn(cell: Cell): Record<string, unknown>[] {
  if (!Array.isArray(cell) && isMissing(cell)) return [];
  const samples = typeof cell === "string" ? parseJson(cell) : cell;
  if (Array.isArray(samples) && samples.every(isObject)) return samples;
  throw new BadRow(`column ${JSPSYCH_COLUMN} does not hold a list of {x, y, t, event}`);
}
