import { elapsedAt, EventKind, PAUSE_SAMPLES, type Recording } from "@dismouse/preprocess";
import { retimed } from "../retime.ts";

const APART_MS = elapsedAt(2);
const NO_PAUSE_MS = elapsedAt(PAUSE_SAMPLES - 3);
// The model keeps longer rests as breaks.
const BREAK_MS = 5000;

/**
 * What the model is shown: the path and its clicks on a clock from 0, with only the labels to keep. Its times are
 * never decoded, but they decide which points become knots, so they must not hold a person's habits either.
 */
export function outlineOf(recording: Recording, keep: readonly string[]): Recording {
  const { t, x, y, event, button, screen } = recording;
  const kept = <Value>(all: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => keep.includes(name)));
  const intervals = kept(recording.intervals ?? {});
  const bare: Recording = { user: "", session: "", t, x, y, event, button, screen, labels: kept(recording.labels) };
  return retimed(Object.keys(intervals).length > 0 ? { ...bare, intervals } : bare, neutralTimes(recording));
}

function neutralTimes({ t, x, y, event }: Recording): Float64Array {
  const times = new Float64Array(t.length);
  const isButton = (i: number): boolean => event[i] === EventKind.down || event[i] === EventKind.up;
  for (let i = 1, active = 0; i < t.length; i++) {
    if (i < t.length - 1 && event[i] === EventKind.move && x[i] === x[i - 1] && y[i] === y[i - 1]) continue;
    const ownMs = t[i] - t[active];
    // A tap that fits in one sample would stay a tap, and where someone tends to hesitate would stay a knot.
    const leastMs = isButton(i) || isButton(active) ? APART_MS : 0;
    const gapMs = ownMs > BREAK_MS ? ownMs : Math.max(leastMs, Math.min(ownMs, NO_PAUSE_MS));
    for (let j = active + 1; j <= i; j++)
      times[j] = times[active] + gapMs * (j === i ? 1 : (t[j] - t[active]) / (ownMs || 1));
    active = i;
  }
  return times;
}
