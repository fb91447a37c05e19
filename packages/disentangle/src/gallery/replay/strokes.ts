// Finds enrolled strokes in a recording by where they go, whatever their timing. A stroke leads from a press to the next.
// People repeat a sequence of targets all the time, but neither to the pixel nor along the very same path.
import { lengthNormalise, type Trajectory } from "@dismouse/features";
import { EventKind, type Recording } from "@dismouse/preprocess";
import { pairs, range, sum } from "d3-array";
import { evenly } from "../traces.ts";

const POINTS = 12;
const [LEAST_RUNS, MOST_RUNS] = [3, 64];
// Steps shorter than `step` are joined, so that shaking does not lengthen a path.
const PIXELS = { step: 16, leastReach: 100, sameEnd: 1, nearEnd: 10, nearPath: 6 };

/** Gives the share of a recording's pairs of successive strokes that some enrolled recording also has. */
export function strokeMatcher(enrolled: readonly Recording[]): (recording: Recording) => number {
  const known = enrolled.flatMap((recording) => pairs(strokesOf(recording)));
  return (recording) => {
    const runs = evenly(pairs(strokesOf(recording)), MOST_RUNS);
    const repeats = runs.filter((run) => known.some((other) => repeated(run, other))).length;
    return repeats < LEAST_RUNS ? 0 : repeats / runs.length;
  };
}

function repeated(run: Trajectory[], other: Trajectory[]): boolean {
  const gap = (stroke: number, point: number): number =>
    Math.hypot(run[stroke].x[point] - other[stroke].x[point], run[stroke].y[point] - other[stroke].y[point]);
  const endGap = Math.max(gap(0, POINTS - 1), gap(1, POINTS - 1));
  if (endGap > PIXELS.nearEnd) return false;
  const pathGap = (stroke: number): number => sum(range(POINTS), (point) => gap(stroke, point)) / POINTS;
  return endGap <= PIXELS.sameEnd || Math.max(pathGap(0), pathGap(1)) <= PIXELS.nearPath;
}

/** Each starts at the origin, and has its points evenly spaced along its path. */
function strokesOf({ t, x, y, event }: Recording): Trajectory[] {
  const apart = (i: number, j: number): number => Math.hypot(x[i] - x[j], y[i] - y[j]);
  return pairs(range(t.length).filter((i) => event[i] === EventKind.down))
    .filter(([first, last]) => apart(first, last) >= PIXELS.leastReach)
    .map(([first, last]) => {
      const kept = [first];
      for (let i = first; i <= last; i++)
        if (i === last || apart(i, kept[kept.length - 1]) >= PIXELS.step) kept.push(i);
      const column = (values: Float64Array): Float64Array => Float64Array.from(kept, (i) => values[i] - values[first]);
      return lengthNormalise({ t: column(t), x: column(x), y: column(y) }, POINTS);
    });
}
