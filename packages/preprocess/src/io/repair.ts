import { EventKind, type LabelInterval, type Recording } from "../recording.ts";
import { RowKind } from "./cells/events.ts";
import type { Draft, LabelRuns } from "./draft.ts";
import { takeEvents, type EventColumns } from "./excerpt.ts";
import { firstWhere } from "./order.ts";
import { tally, type FileReport } from "./report.ts";

const COARSE = "most events share their time with another, so the clock is too coarse to show speeds";

/** A recording that has no name yet. */
export type Events = Omit<Recording, "user" | "session">;

/** Whether a draft holds a button going down, which makes its `click` rows repeats. */
export function hasPresses({ event }: Draft): boolean {
  return event.includes(EventKind.down);
}

/**
 * Makes recordings of a trimmed draft whose times are in milliseconds: one, or one for each start of its clock.
 * Events are put in order, and those with no position of their own take the one before.
 */
export function repair(draft: Draft, report: FileReport, logHasPresses: boolean, batched = false): Events[] {
  const { t, x, y, event, button } = draft;
  const backward: number[] = [];
  let hasClicks = false;
  let repeats = 0;
  for (let i = 0; i < t.length; i++) {
    if (i > 0 && t[i] < t[i - 1]) backward.push(i);
    if (i > 0 && t[i] === t[i - 1]) repeats++;
    if (event[i] >= RowKind.click) hasClicks = true;
  }
  if (repeats > 20 && repeats > 0.8 * t.length && !report.warnings.includes(COARSE)) report.warnings.push(COARSE);
  const starts = [0, ...(batched ? [] : clockRestarts(draft, backward))];
  const inOrder = backward.length === starts.length - 1;
  if (!batched)
    tally(report.repaired, "out of order, so sorted by time", undefined, backward.length - (starts.length - 1));

  return starts.flatMap((start, part) => {
    let order: Uint32Array | undefined;
    if (!inOrder || starts.length > 1 || (hasClicks && logHasPresses) || Number.isNaN(x[0])) {
      order = new Uint32Array((starts[part + 1] ?? t.length) - start).map((_, i) => start + i);
      if (!inOrder) order.sort((a, b) => t[a] - t[b] || a - b);
      if (hasClicks && logHasPresses) {
        const all = order.length;
        order = order.filter((i) => event[i] < RowKind.click);
        tally(report.dropped, "click that repeats a down and an up", undefined, (all - order.length) / 2);
      }
      const known = order.findIndex((i) => !Number.isNaN(x[i]));
      tally(report.dropped, "no position", undefined, known < 0 ? order.length : known);
      if (known < 0) return [];
      order = order.subarray(known);
    }
    const events = {
      ...(order ? takeEvents(draft, order) : { t, x, y, event, button }),
      ...(draft.screen && { screen: draft.screen }),
    };
    fillIn(events, report);
    return [{ ...events, ...labelsOf(draft, events.t, order) }];
  });
}

/**
 * The backward steps at which the clock starts again, as it does for trials that share a file but have no id.
 * Sorting would shuffle such trials into one another. A late row, or a shuffled file, is no restart.
 */
function clockRestarts({ t, event }: Draft, backward: number[]): number[] {
  if (backward.length > t.length / 4) return [];
  let start = 0;
  return backward.filter((at, k) => {
    const end = backward[k + 1] ?? t.length;
    const backToStart =
      t[at] <= t[start] || (t[at] - t[start] <= (t[at - 1] - t[start]) / 4 && t[at - 1] - t[at] > 500);
    const overlaps = backToStart && t[at + 2] <= t[at - 1] && t[end - 1] > t[start];
    const wraps = t[at - 1] - t[at] > 60_000 && t[end - 1] <= t[start];
    const isTrial = at - start >= 3 && end - at >= 3 && event.subarray(at, end).includes(EventKind.move);
    const restarts = isTrial && (wraps || overlaps);
    if (restarts) start = at;
    return restarts;
  });
}

function fillIn({ x, y, event }: EventColumns, report: FileReport): void {
  let [placed, clicks] = [0, 0];
  for (let i = 0; i < x.length; i++) {
    if (Number.isNaN(x[i])) {
      x[i] = x[i - 1];
      y[i] = y[i - 1];
      placed++;
    }
    if (event[i] === RowKind.click) clicks++;
    if (event[i] >= RowKind.click) event[i] = event[i] === RowKind.click ? EventKind.down : EventKind.up;
  }
  tally(report.repaired, "scroll or click with no position, so placed at the one before", undefined, placed);
  tally(report.repaired, "click written as a down and an up", undefined, clicks);
}

function labelsOf(draft: Draft, t: Float64Array, order?: Uint32Array): Pick<Recording, "labels" | "intervals"> {
  const labels: [string, string][] = [];
  const intervals: [string, LabelInterval[]][] = [];
  for (const [name, runs] of draft.labels) {
    const found = intervalsOf(order && runs.from.some(Boolean) ? reordered(runs, order) : runs, t);
    if (found.length === 1 && found[0].startMs === t[0] && found[0].endMs === Infinity)
      labels.push([name, found[0].value]);
    else if (found.length > 0) intervals.push([name, found]);
  }
  return {
    labels: Object.fromEntries(labels),
    ...(intervals.length > 0 && { intervals: Object.fromEntries(intervals) }),
  };
}

function reordered({ from, values }: LabelRuns, order: Uint32Array): LabelRuns {
  const runs: LabelRuns = { from: [], values: [] };
  let run = -1;
  order.forEach((event, i) => {
    if (event < from[run] || event >= from[run + 1]) run = lastAtOrBefore(from, event);
    if ((runs.values.at(-1) ?? "") === (values[run] ?? "")) return;
    runs.from.push(i);
    runs.values.push(values[run] ?? "");
  });
  return runs;
}

function lastAtOrBefore(sorted: number[], value: number): number {
  return firstWhere(sorted.length, (i) => sorted[i] > value) - 1;
}

function intervalsOf({ from, values }: LabelRuns, t: Float64Array): LabelInterval[] {
  const intervals: LabelInterval[] = [];
  values.forEach((value, run) => {
    const [startMs, endMs] = [t[from[run]], t[from[run + 1]] ?? Infinity];
    if (value === "" || !(startMs < endMs)) return;
    const last = intervals.at(-1);
    if (last?.value === value && last.endMs === startMs) last.endMs = endMs;
    else intervals.push({ startMs, endMs, value });
  });
  return intervals;
}
