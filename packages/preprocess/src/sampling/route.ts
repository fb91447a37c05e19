import { EventKind } from "../recording.ts";
import { sampleAt, type Track } from "./tracks.ts";

/** A cursor that rests for this many samples (300 ms) has stopped at a knot. */
export const PAUSE_SAMPLES = 18;

const CORNER_PIXELS = { least: 8, most: 80, shareOfDiagonal: 0.06 };

/** A point of the route. */
export interface Knot {
  x: number;
  y: number;
  /** The recording's presses, releases and scrolls at this knot, by index. They keep their own place and button. */
  events: number[];
  /** Whether a button is down on leaving. */
  held: boolean;
}

/** How a leg spends its samples: resting at its first knot, moving, and resting at its last. */
export interface LegTiming {
  before: number;
  moving: number;
  after: number;
}

/** Where the cursor went. Leg `i` joins knots `i` and `i + 1`; only `timing` holds a clock. */
export interface Route {
  knots: Knot[];
  timing: LegTiming[];
}

/** Finds the knots of a track: its ends, its events, its pauses, and the corners that Douglas–Peucker keeps. */
export function toRoute(track: Track): Route {
  const { x, y, held, bounds } = track;
  const events = eventsBySample(track);
  const fixed = fixedSamples(track, events);
  const { least, most, shareOfDiagonal } = CORNER_PIXELS;
  const tolerance = Math.min(most, Math.max(least, shareOfDiagonal * Math.hypot(bounds.width, bounds.height)));
  const samples = fixed.flatMap((end, i) => (i === 0 ? [end] : [...corners(track, fixed[i - 1], end, tolerance), end]));
  return {
    knots: samples.map((at) => ({ x: x[at], y: y[at], events: events.get(at) ?? [], held: held[at] === 1 })),
    timing: samples.slice(1).map((end, i) => timingOf(track, samples[i], end)),
  };
}

/** The samples that a leg takes in all. */
export function legSamples({ before, moving, after }: LegTiming): number {
  return before + moving + after;
}

function eventsBySample({ recording, firstEvent, endEvent, startMs }: Track): Map<number, number[]> {
  const events = new Map<number, number[]>();
  for (let i = firstEvent; i < endEvent; i++) {
    if (recording.event[i] !== EventKind.move) events.getOrInsert(sampleAt(recording.t[i] - startMs), []).push(i);
  }
  return events;
}

// A rest that touches an event needs no knot of its own: it is the `before` or `after` of a leg.
function fixedSamples(track: Track, events: Map<number, number[]>): number[] {
  const last = track.x.length - 1;
  const samples = [0];
  let arrival = 0;
  for (let sample = 1; sample <= last; sample++) {
    if (moves(track, sample)) {
      if (sample - 1 - arrival >= PAUSE_SAMPLES && arrival > samples[samples.length - 1]) samples.push(arrival);
      arrival = sample;
    }
    if (sample === last || events.has(sample)) samples.push(sample);
  }
  return samples;
}

function corners({ x, y }: Track, first: number, last: number, tolerance: number): number[] {
  const found: number[] = [];
  const spans = [[first, last]];
  for (const [from, to] of spans) {
    const [dx, dy] = [x[to] - x[from], y[to] - y[from]];
    const squaredLength = dx * dx + dy * dy || 1;
    let farthest = -1;
    let squaredDistance = tolerance * tolerance;
    for (let i = from + 1; i < to; i++) {
      const px = x[i] - x[from];
      const py = y[i] - y[from];
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / squaredLength));
      const distance = (px - along * dx) ** 2 + (py - along * dy) ** 2;
      if (distance > squaredDistance) [farthest, squaredDistance] = [i, distance];
    }
    if (farthest < 0) continue;
    found.push(farthest);
    spans.push([from, farthest], [farthest, to]);
  }
  return found.sort((a, b) => a - b);
}

function timingOf(track: Track, first: number, last: number): LegTiming {
  let [before, after] = [0, 0];
  while (first + before < last && !moves(track, first + before + 1)) before++;
  while (first + before < last - after && !moves(track, last - after)) after++;
  return { before, moving: last - first - before - after, after };
}

function moves({ x, y }: Track, sample: number): boolean {
  return x[sample] !== x[sample - 1] || y[sample] !== y[sample - 1];
}
