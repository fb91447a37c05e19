import { Button, EventKind, type Matrix, type Recording } from "@dismouse/preprocess";
import { describe, type Description } from "./describe.ts";
import { lengthOf } from "./geometry.ts";
import { metricRows } from "./metric-rows.ts";

/** The thresholds of {@link interactionMeasures}. */
export interface InteractionOptions {
  /** The longest time between the two presses of a double click. Default 500. */
  doubleClickMs?: number;
  /** A press that strays further than this is a drag, and two clicks further apart are no double click. Default 5. */
  dragPixels?: number;
  /** The shortest time without activity that counts as a pause, and that parts bursts of scrolling. Default 500. */
  pauseMs?: number;
}

/** The columns of {@link interactionMeasures}. */
export const INTERACTION_MEASURE_NAMES: readonly string[] = [
  ...["duration", "click_count", "left_click_count", "right_click_count", "middle_click_count", "double_click_count"],
  ...["clicks_per_minute", "hold_time_mean", "hold_time_median", "hold_time_std"],
  ...["drag_count", "drag_distance_mean", "drag_time_mean", "scroll_count", "scroll_burst_count"],
  ...["pause_count", "pause_time_mean", "pause_time_max", "pause_time_sum", "pause_share"],
];

interface Press {
  button: number;
  startMs: number;
  x: number;
  y: number;
  /** NaN if the log has no release. */
  heldMs: number;
  travelled: number;
  /** The furthest that the cursor got from the press. */
  strayed: number;
}

/** Clicks, drags, scrolls and pauses, a row a recording, in pixels and milliseconds. */
export function interactionMeasures(
  recordings: readonly Recording[],
  { doubleClickMs = 500, dragPixels = 5, pauseMs = 500 }: InteractionOptions = {},
): Matrix<Float64Array> {
  return metricRows(recordings, INTERACTION_MEASURE_NAMES, (recording) => {
    const { t, event } = recording;
    const duration = t[t.length - 1] - t[0];
    const presses = pressesOf(recording);
    const drags = presses.filter(({ strayed }) => strayed > dragPixels);
    const clicks = presses.filter(({ strayed }) => strayed <= dragPixels);
    const clicksWith = (wanted: number): number => clicks.filter(({ button }) => button === wanted).length;
    const hold = describeAll(clicks.map(({ heldMs }) => heldMs).filter(Number.isFinite));
    const scrolls = t.filter((_, i) => event[i] === EventKind.scroll);
    const pauses = pausesOf(recording, pauseMs);
    const paused = describeAll(pauses);
    return {
      duration,
      click_count: clicks.length,
      left_click_count: clicksWith(Button.left),
      right_click_count: clicksWith(Button.right),
      middle_click_count: clicksWith(Button.middle),
      double_click_count: countDoubleClicks(clicks, doubleClickMs, dragPixels),
      clicks_per_minute: (60_000 * clicks.length) / duration,
      hold_time_mean: hold.mean,
      hold_time_median: hold.median,
      hold_time_std: hold.std,
      drag_count: drags.length,
      drag_distance_mean: describeAll(drags.map(({ travelled }) => travelled)).mean,
      drag_time_mean: describeAll(drags.map(({ heldMs }) => heldMs)).mean,
      scroll_count: scrolls.length,
      scroll_burst_count: scrolls.filter((time, i) => i === 0 || time - scrolls[i - 1] >= pauseMs).length,
      pause_count: pauses.length,
      pause_time_mean: paused.mean,
      pause_time_max: paused.max,
      pause_time_sum: paused.sum,
      pause_share: paused.sum / duration,
    };
  });
}

function describeAll(values: number[]): Description {
  return describe(new Float64Array(values));
}

/** A press with no release counts as a click: many loggers write one event for each. */
function pressesOf({ t, x, y, event, button }: Recording): Press[] {
  const presses: Press[] = [];
  const open = new Map<number, { press: Press; at: number }>();
  for (let i = 0; i < t.length; i++) {
    if (event[i] === EventKind.down) {
      const press = { button: button[i], startMs: t[i], x: x[i], y: y[i], heldMs: NaN, travelled: 0, strayed: 0 };
      presses.push(press);
      open.set(button[i], { press, at: i });
    }
    const held = event[i] === EventKind.up ? open.get(button[i]) : undefined;
    if (!held) continue;
    const { press, at } = held;
    press.heldMs = t[i] - t[at];
    for (let j = at + 1; j <= i; j++) {
      press.travelled += lengthOf(x[j] - x[j - 1], y[j] - y[j - 1]);
      press.strayed = Math.max(press.strayed, lengthOf(x[j] - x[at], y[j] - y[at]));
    }
    open.delete(button[i]);
  }
  return presses;
}

function countDoubleClicks(clicks: readonly Press[], withinMs: number, withinPixels: number): number {
  let count = 0;
  for (let i = 1; i < clicks.length; i++) {
    const [first, second] = [clicks[i - 1], clicks[i]];
    if (first.button !== second.button || second.startMs - first.startMs > withinMs) continue;
    if (lengthOf(second.x - first.x, second.y - first.y) > withinPixels) continue;
    count++;
    i++;
  }
  return count;
}

function pausesOf({ t, x, y, event }: Recording, pauseMs: number): number[] {
  const pauses: number[] = [];
  for (let i = 1, active = 0; i < t.length; i++) {
    const idle = event[i] === EventKind.move && x[i] === x[i - 1] && y[i] === y[i - 1];
    if (idle && i < t.length - 1) continue;
    if (t[i] - t[active] >= pauseMs) pauses.push(t[i] - t[active]);
    active = i;
  }
  return pauses;
}
