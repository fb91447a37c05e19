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
  for (let i = 0, last = -1; i < times.length; i++) {
    if (event[i] !== EventKind.move || (last >= 0 && times[i] === times[last])) continue;
    const from = last < 0 ? i : last;
    const stepX = xs[i] - xs[from];
    const stepY = ys[i] - ys[from];
    t[count] = times[i];
    x[count] = xs[i];
    y[count] = ys[i];
    dt[count] = times[i] - times[from];
    dx[count] = stepX;
    dy[count] = stepY;
    distance[count++] = lengthOf(stepX, stepY);
    last = i;
  }
  dt[0] = t[0];
  steps.count = count;
}
