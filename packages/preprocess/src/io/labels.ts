import type { Matrix } from "../matrix.ts";
import type { LabelInterval, Recording } from "../recording.ts";
import { lastFrameMs, type MouseWindow } from "../sampling/windows.ts";
import type { Table } from "../table.ts";
import { firstWhere } from "./order.ts";

/** The columns that come before a table's own, and those that come after. */
export interface Margins {
  ids: Table;
  labels: Table;
}

// A label may be called `constructor`.
const ownLabel = ({ labels }: Recording, name: string): string | undefined =>
  Object.hasOwn(labels, name) ? labels[name] : undefined;

/** The intervals of a label that changes during a recording. */
export function intervalsOf({ intervals }: Recording, name: string): LabelInterval[] | undefined {
  return intervals && Object.hasOwn(intervals, name) ? intervals[name] : undefined;
}

/** The names of all labels, whole and changing, in the order in which they first appear. */
export function labelNames(recordings: Iterable<Recording>): string[] {
  const names = new Set<string>();
  for (const { labels, intervals = {} } of recordings) {
    for (const name of [...Object.keys(labels), ...Object.keys(intervals)]) names.add(name);
  }
  return [...names];
}

/** The value of a label at a time on the recording's clock. */
export function labelAt(recording: Recording, name: string, ms: number): string | undefined {
  const intervals = intervalsOf(recording, name) ?? [];
  const interval = intervals.at(firstWhere(intervals.length, (i) => intervals[i].endMs > ms));
  return interval && interval.startMs <= ms ? interval.value : ownLabel(recording, name);
}

/** Every label that holds at a time on the recording's clock. */
export function labelsAt(recording: Recording, ms: number): Record<string, string> {
  const entries = labelNames([recording]).map((name) => [name, labelAt(recording, name, ms)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Record<string, string>;
}

/** The value of a label at a window's last frame. */
export function windowLabel(window: MouseWindow, name: string): string | undefined {
  return labelAt(window.track.recording, name, lastFrameMs(window));
}

/**
 * The value of the first interval that starts after a window's last frame. If none does, it is the first value in
 * `following`: the person's next trial or session.
 */
export function nextLabel(window: MouseWindow, name: string, following?: Recording): string | undefined {
  const intervals = intervalsOf(window.track.recording, name) ?? [];
  const ms = lastFrameMs(window);
  const next = intervals.at(firstWhere(intervals.length, (i) => intervals[i].startMs > ms));
  return next?.value ?? (following && (intervalsOf(following, name)?.[0]?.value ?? ownLabel(following, name)));
}

/** `user,session,start_ms,padded,moving` and the labels, a row a window. Give `names` when a table comes in pieces. */
export function windowColumns(
  windows: readonly MouseWindow[],
  names: readonly string[] = labelNames(new Set(windows.map(({ track }) => track.recording))),
): Margins {
  return {
    ids: [
      ...recordingColumns(
        windows.map(({ track }) => track.recording),
        [],
      ).ids,
      { name: "start_ms", values: Float64Array.from(windows, ({ startMs }) => startMs) },
      { name: "padded", values: Float64Array.from(windows, ({ padded }) => Number(padded)) },
      { name: "moving", values: Float64Array.from(windows, ({ moving }) => moving) },
    ],
    labels: names.map((name) => ({ name, values: windows.map((window) => windowLabel(window, name) ?? "") })),
  };
}

/** `user,session` and the labels, a row a recording. A label with several values in a recording is empty there. */
export function recordingColumns(
  recordings: readonly Recording[],
  names: readonly string[] = labelNames(recordings),
): Margins {
  const soleValue = (recording: Recording, name: string): string => {
    const values = new Set(intervalsOf(recording, name)?.map(({ value }) => value));
    return values.size === 1 ? [...values][0] : (ownLabel(recording, name) ?? "");
  };
  return {
    ids: [
      { name: "user", values: recordings.map(({ user }) => user) },
      { name: "session", values: recordings.map(({ session }) => session) },
    ],
    labels: names.map((name) => ({ name, values: recordings.map((recording) => soleValue(recording, name)) })),
  };
}

/** The columns of a matrix, under the given names. */
export function matrixColumns({ rows, columns, values }: Matrix, names: readonly string[]): Table {
  return names.map((name, column) => {
    const taken = values instanceof Float32Array ? new Float32Array(rows) : new Float64Array(rows);
    for (let row = 0; row < rows; row++) taken[row] = values[row * columns + column];
    return { name, values: taken };
  });
}
