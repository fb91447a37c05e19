import { boundsOf, EventKind, FRAME_RATE, type Bounds, type Recording } from "@dismouse/preprocess";
import { bisectRight, range } from "d3-array";

export const DOT_MS = 1000 / FRAME_RATE;

/** A stretch of a recording as SVG path data, in its own pixels. */
export interface Trace {
  line: string;
  dots: string;
  clicks: string;
}

export function durationOf({ t }: Recording): number {
  return t[t.length - 1] - t[0];
}

/** The last event at or before a time, counted from the first event. */
export function eventAt({ t }: Recording, ms: number): number {
  return Math.max(0, bisectRight(t, t[0] + ms) - 1);
}

export function pointOf({ x, y }: Recording, event: number): string {
  return `${Math.round(10 * x[event]) / 10} ${Math.round(10 * y[event]) / 10}`;
}

export function traceOf(recording: Recording, fromMs: number, toMs: number): Trace {
  const events = range(eventAt(recording, fromMs), eventAt(recording, toMs) + 1);
  const frames = new Set(range(fromMs, toMs, DOT_MS).map((ms) => eventAt(recording, ms)));
  const marks = (some: number[]): string => some.map((i) => `M${pointOf(recording, i)}h0`).join("");
  return {
    line: `M${events.map((i) => pointOf(recording, i)).join("L")}`,
    dots: marks([...frames]),
    clicks: marks(events.filter((i) => recording.event[i] === EventKind.down)),
  };
}

/** The pixels moved between one dot and the next. */
export function stepsOf(recording: Recording, fromMs: number, toMs: number): number[] {
  const { x, y } = recording;
  return range(fromMs, toMs, DOT_MS).map((ms) => {
    const [from, to] = [eventAt(recording, ms), eventAt(recording, ms + DOT_MS)];
    return Math.hypot(x[to] - x[from], y[to] - y[from]);
  });
}

/** A box with a margin around all of the recordings. */
export function frameOf(recordings: readonly Recording[]): Bounds {
  const all = recordings.map(boundsOf);
  const { left, top, width, height } = boundsOf({
    x: Float64Array.from(all.flatMap((box) => [box.left, box.left + box.width])),
    y: Float64Array.from(all.flatMap((box) => [box.top, box.top + box.height])),
  });
  const margin = 0.05 * Math.max(width, height, 100);
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}
