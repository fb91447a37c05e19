import { Button, EventKind, type Recording } from "../../recording.ts";
import type { Column, Table } from "../../table.ts";
import { MOUSE_FIELDS, mouseInLabels } from "../configuration.ts";
import { intervalsOf, labelAt, labelNames } from "../labels.ts";

const PIECE_EVENTS = 8192;
const EVENT_NAMES = Object.keys(EventKind);
const BUTTON_NAMES = Object.keys(Button).map((name) => (name === "none" ? "" : name));

interface Extras {
  labels: string[];
  screen: boolean;
  /** The settings that no label gives already. */
  mouse: typeof MOUSE_FIELDS;
}

function extrasOf(recordings: readonly Recording[]): Extras {
  return {
    labels: labelNames(recordings),
    screen: recordings.some(({ screen }) => screen),
    mouse: MOUSE_FIELDS.filter((field) =>
      recordings.some(
        ({ mouse, labels }) => mouse?.[field] !== undefined && mouse[field] !== mouseInLabels(labels)[field],
      ),
    ),
  };
}

/**
 * Recordings as pieces of one table: `user,session,t,x,y,event,button`, then labels, screen and mouse settings.
 * A stream's columns must be known at its start: they are those of the recordings in `like`, or else of its first.
 */
export async function* recordingTables(
  recordings: Iterable<Recording> | AsyncIterable<Recording>,
  like?: readonly Recording[],
): AsyncGenerator<Table> {
  const known = Array.isArray(recordings) ? (recordings as Recording[]) : undefined;
  let extras: Extras | undefined;
  for await (const recording of recordings) {
    extras ??= extrasOf(known ?? [...(like ?? []), recording]);
    if (!known) checkFits(recording, extras);
    for (let from = 0; from < recording.t.length; from += PIECE_EVENTS) yield piece(recording, from, extras);
  }
  if (extras) return;
  const [numbers, codes] = [new Float64Array(), new Uint8Array()];
  const nothing = {
    user: "",
    session: "",
    t: numbers,
    x: numbers,
    y: numbers,
    event: codes,
    button: codes,
    labels: {},
  };
  yield piece(nothing, 0, extrasOf(like ?? []));
}

function checkFits(recording: Recording, extras: Extras): void {
  const own = extrasOf([recording]);
  const lost =
    own.labels.find((name) => !extras.labels.includes(name)) ??
    own.mouse.find((field) => !extras.mouse.includes(field)) ??
    (own.screen && !extras.screen ? "screen" : undefined);
  if (lost !== undefined)
    throw new Error(`A later recording has "${lost}", but the header is written. Pass it in "like".`);
}

function piece(recording: Recording, from: number, extras: Extras): Table {
  const [t, x, y] = [recording.t, recording.x, recording.y].map((values) => values.subarray(from, from + PIECE_EVENTS));
  const text = (name: string, value: string): Column => ({ name, values: new Array<string>(t.length).fill(value) });
  const number = (name: string, value = NaN): Column => ({ name, values: new Float64Array(t.length).fill(value) });
  const each = (name: string, valueAt: (i: number) => string): Column => {
    const values = new Array<string>(t.length);
    for (let i = 0; i < t.length; i++) values[i] = valueAt(i);
    return { name, values };
  };
  const { screen, mouse = {} } = recording;
  return [
    text("user", recording.user),
    text("session", recording.session),
    { name: "t", values: t },
    { name: "x", values: x },
    { name: "y", values: y },
    each("event", (i) => EVENT_NAMES[recording.event[from + i]]),
    each("button", (i) => BUTTON_NAMES[recording.button[from + i]]),
    ...extras.labels.map((name) =>
      intervalsOf(recording, name)
        ? each(name, (i) => labelAt(recording, name, t[i]) ?? "")
        : text(name, labelAt(recording, name, 0) ?? ""),
    ),
    ...(extras.screen ? [number("screen_width", screen?.width), number("screen_height", screen?.height)] : []),
    ...extras.mouse.map((field) => number(`mouse_${field}`, Number(mouse[field]))),
  ];
}
