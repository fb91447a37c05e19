import type { Random } from "../random.ts";

/** How one simulated person moves, whatever the task. */
export interface Habits {
  /** Milliseconds that a reach takes for each bit of difficulty (Fitts's law). */
  msPerBit: number;
  /** The σ of a stroke's log-normal speed profile: higher starts sharper and trails off for longer. */
  skew: number;
  /** The radians by which a stroke turns; the sign says which way. */
  curvature: number;
  /** The share of the distance that the first stroke covers. */
  reach: number;
  /** The deviation of a stroke's end, as a share of its length. */
  scatter: number;
  /** The share of a stroke that has passed when its correction starts. Above 1, the hand stops in between. */
  overlap: number;
  tremorPixels: number;
  tremorHz: number;
  /** The usual rest between actions. */
  pauseMs: number;
  /** The chance of a small, aimless movement during a rest. */
  fidget: number;
  /** The wait on a target before pressing. */
  dwellMs: number;
  /** How long a click holds the button. */
  holdMs: number;
}

const RANGES: Record<keyof Habits, [number, number]> = {
  msPerBit: [55, 190],
  skew: [0.16, 0.5],
  curvature: [-0.7, 0.7],
  reach: [0.72, 1.1],
  scatter: [0.025, 0.11],
  overlap: [0.45, 1.2],
  tremorPixels: [0.1, 1.6],
  tremorHz: [6, 12],
  pauseMs: [90, 480],
  fidget: [0, 0.6],
  dwellMs: [10, 220],
  holdMs: [55, 170],
};

// Stepping each habit by its own irrational stride spreads any number of people evenly, so no two are near-twins.
const STRIDES = [2, 3, 5, 7, 11, 13, 19, 23, 29, 31, 41, 43].map(Math.sqrt);

/** The habits of one person in the population that `random` draws. */
export function habitsOf(person: number, random: Random): Habits {
  const entries = Object.entries(RANGES).map(([name, [low, high]], index) => {
    const share = (random.uniform() + person * STRIDES[index]) % 1;
    return [name, low + share * (high - low)];
  });
  return Object.fromEntries(entries) as Habits;
}
