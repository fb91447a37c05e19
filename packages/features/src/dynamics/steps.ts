import { EventKind, type Recording } from "@dismouse/preprocess";
import { lengthOf } from "../geometry.ts";

const COLUMNS = ["t", "x", "y", "dt", "dx", "dy", "distance", "first", "second", "third", "fourth"] as const;

/**
 * The moves of one recording. Entry `i` of `dt`, `dx`, `dy` and `distance` is the step that ends at sample `i`, so
 * entry 0 is the authors' row of zeros, whose Δt is its timestamp. `first` to `fourth` are room for derived series.
 */
export type Steps = Record<(typeof COLUMNS)[number], Float64Array> & { count: number };

/** Room for the steps of recordings of up to `capacity` events. */
export function allocateSteps(capacity: number): Steps {
  return { ...Object.fromEntries(COLUMNS.map((name) => [name, new Float64Array(capacity)])), count: 0 } as Steps;
}

/** Fills `steps` from a recording's moves. Of moves that share a timestamp, the first is kept. */
export function loadSteps(recording: Recording, steps: Steps): void {
  const { t: times, x: xs, y: ys, event } = recording;
  const { t, x, y, dt, dx, dy, distance } = steps;
  let count = 0;
  let last = -Infinity;
  for (let i = 0; i < times.length; i++) {
    if (event[i] !== EventKind.move) continue;
    t[count] = times[i];
    x[count] = xs[i];
    y[count] = ys[i];
    count += +(times[i] > last);
    last = times[i];
  }
  dt[0] = t[0];
  dx[0] = dy[0] = distance[0] = 0;
  for (let i = 1; i < count; i++) {
    dt[i] = t[i] - t[i - 1];
    dx[i] = x[i] - x[i - 1];
    dy[i] = y[i] - y[i - 1];
    distance[i] = lengthOf(dx[i], dy[i]);
  }
  steps.count = count;
}
