import { loadPretrained } from "@dismouse/disentangle/node";
import { EventKind, simulate, type Recording } from "@dismouse/preprocess";
import { afterAll } from "vitest";

export const model = await loadPretrained({ threads: 1 });
afterAll(() => model.dispose());

export const people = simulate({ people: 3, sessions: 1, seconds: 12, tasks: ["pointing", "dragging"] });

export const durationOf = ({ t }: Recording) => t[t.length - 1] - t[0];

/** Presses, releases and scrolls, in order. */
export function clicksOf({ t, x, y, event, button }: Recording) {
  const at = [...event.keys()].filter((i) => event[i] !== EventKind.move);
  return { places: at.map((i) => [event[i], button[i], x[i], y[i]]), times: at.map((i) => t[i]) };
}

/** A recording from rows of `t, x, y` and perhaps an event. */
export function recordingOf(rows: number[][], rest: Partial<Recording> = {}): Recording {
  const [t, x, y] = [0, 1, 2].map((column) => Float64Array.from(rows, (row) => row[column]));
  const event = Uint8Array.from(rows, (row) => row[3] ?? EventKind.move);
  const button = event.map((kind) => Number(kind === EventKind.down || kind === EventKind.up));
  return { user: "anna", session: "one", t, x, y, event, button, labels: {}, ...rest };
}

export function isWellFormed({ t, x, y, screen }: Recording) {
  const { width = Infinity, height = Infinity } = screen ?? {};
  return t.every((ms, i) => ms >= (t[i - 1] ?? ms) && x[i] >= 0 && x[i] < width && y[i] >= 0 && y[i] < height);
}
