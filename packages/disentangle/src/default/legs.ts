import { EventKind, type Knot, type LegTiming, type Recording } from "@dismouse/preprocess";

/** What joins two knots, with no clock. */
export interface Leg {
  from: Knot;
  to: Knot;
  dx: number;
  dy: number;
  length: number;
  /** Whether the last knot has a press, a release, or a scroll. */
  presses: boolean;
  releases: boolean;
  scrolls: boolean;
}

export interface TimedLeg {
  leg: Leg;
  timing: LegTiming;
}

export function legsOf(knots: readonly Knot[], { event }: Recording): Leg[] {
  return knots.slice(1).map((to, i) => {
    const from = knots[i];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const has = (kind: number): boolean => to.events.some((index) => event[index] === kind);
    const ending = { presses: has(EventKind.down), releases: has(EventKind.up), scrolls: has(EventKind.scroll) };
    return { from, to, dx, dy, length: Math.sqrt(dx * dx + dy * dy), ...ending };
  });
}
