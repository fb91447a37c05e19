import { Button, EventKind, type Recording } from "../recording.ts";
import { firstWhere } from "./order.ts";

/** The five columns of a recording. */
export type EventColumns = Pick<Recording, "t" | "x" | "y" | "event" | "button">;

/** A copy of the given events, in the given order. */
export function takeEvents({ t, x, y, event, button }: EventColumns, order: ArrayLike<number>): EventColumns {
  const take = <Values extends Float64Array | Uint8Array>(values: Values): Values => {
    const taken = new (values.constructor as new (length: number) => Values)(order.length);
    for (let i = 0; i < order.length; i++) taken[i] = values[order[i]];
    return taken;
  };
  return { t: take(t), x: take(x), y: take(y), event: take(event), button: take(button) };
}

/** A recording with only the events whose index `keep` accepts. It may have none. */
export function selectEvents(recording: Recording, keep: (index: number) => boolean): Recording {
  return {
    ...recording,
    ...takeEvents(
      recording,
      Uint32Array.from(recording.t.keys()).filter((index) => keep(index)),
    ),
  };
}

/**
 * The part of a recording from `fromMs` to `toMs` on its own clock, both included. It starts with the position held
 * at `fromMs`, so it has at least one event.
 */
export function excerpt(recording: Recording, fromMs: number, toMs: number): Recording {
  const { t } = recording;
  const first = firstWhere(t.length, (i) => t[i] >= fromMs);
  const isHeld = first > 0 && t[first] !== fromMs;
  const start = isHeld ? first - 1 : first;
  const end = Math.max(
    start + 1,
    firstWhere(t.length, (i) => t[i] > toMs),
  );
  const events = takeEvents(
    recording,
    new Uint32Array(end - start).map((_, i) => start + i),
  );
  if (isHeld) [events.t[0], events.event[0], events.button[0]] = [fromMs, EventKind.move, Button.none];
  return { ...recording, ...events };
}
