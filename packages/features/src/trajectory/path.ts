import { EventKind, type Recording } from "@dismouse/preprocess";
import { describe } from "../describe.ts";
import { lengthOf } from "../geometry.ts";

/** One trial as mouse-tracking studies draw it: `t` in milliseconds from its first sample, pixels, and y pointing up. */
export interface Trajectory {
  t: Float64Array;
  x: Float64Array;
  y: Float64Array;
}

/** How a trial becomes a {@link Trajectory}. */
export interface TrajectoryOptions {
  /** Mirror the trial about its start, so that it ends at the top left. Default true. */
  mirror?: boolean;
  /** Move its start to (0, 0). Default true. */
  alignStart?: boolean;
  /** Resample to this many points, evenly spaced in time. 101 is usual. */
  timeSteps?: number;
  /** Resample to this many points, evenly spaced along the path. 20 is usual. */
  lengthSteps?: number;
}

// Within 10° of an axis, which side a path ends on is an accident of a few pixels, and must not decide its sign.
const AXIS_SLOPE = Math.tan((10 * Math.PI) / 180);

// A logger that writes only on movement shows a rest as a gap: this long, and several times its usual interval.
const REST_MS = 100;
const REST_INTERVALS = 4;

/** Whether a path from start to end clearly goes right, and clearly goes down (y pointing up). */
export function heading({ x, y }: Trajectory): { right: boolean; down: boolean } {
  const [dx, dy] = [x[x.length - 1] - x[0], y[y.length - 1] - y[0]];
  return { right: dx > AXIS_SLOPE * Math.abs(dy), down: -dy > AXIS_SLOPE * Math.abs(dx) };
}

/** Mirrors, aligns and resamples one trial. Of samples that share a timestamp, the last is kept. */
export function toTrajectory(recording: Recording, options: TrajectoryOptions = {}): Trajectory {
  const { mirror = true, alignStart = true, timeSteps, lengthSteps } = options;
  let path = samplesOf(recording);
  const { right, down } = heading(path);
  place(path.x, mirror && right, alignStart);
  place(path.y, mirror && down, alignStart);
  if (timeSteps !== undefined) path = timeNormalise(path, timeSteps);
  if (lengthSteps !== undefined) path = lengthNormalise(path, lengthSteps);
  return path;
}

/** Interpolates linearly at `steps` evenly spaced times. */
export function timeNormalise(path: Trajectory, steps: number): Trajectory {
  const held = withRests(path);
  return resample(held, held.t, steps);
}

/** Interpolates linearly at `steps` points evenly spaced along the path. */
export function lengthNormalise(path: Trajectory, steps: number): Trajectory {
  const { x, y } = path;
  const along = new Float64Array(x.length);
  for (let i = 1; i < x.length; i++) along[i] = along[i - 1] + lengthOf(x[i] - x[i - 1], y[i] - y[i - 1]);
  return resample(path, along, steps);
}

/** Ends each gap in the log with the sample that a fixed-rate logger would have written before the cursor left. */
export function withRests(path: Trajectory): Trajectory {
  const intervals = differences(path.t);
  const usual = describe(intervals).median;
  const isRest = (interval: number): boolean => interval >= REST_MS && interval >= REST_INTERVALS * usual;
  if (!intervals.some(isRest)) return path;
  const hold = (values: Float64Array, held: (i: number) => number): Float64Array =>
    Float64Array.from(
      [...values].flatMap((value, i) => (i > 0 && isRest(intervals[i - 1]) ? [held(i), value] : value)),
    );
  const { t, x, y } = path;
  return { t: hold(t, (i) => t[i] - usual), x: hold(x, (i) => x[i - 1]), y: hold(y, (i) => y[i - 1]) };
}

/** Each value less the one before it. */
export function differences(values: Float64Array): Float64Array {
  return values.subarray(1).map((value, i) => value - values[i]);
}

function samplesOf({ t, x, y, event }: Recording): Trajectory {
  const kept: number[] = [];
  for (let i = 0; i < t.length; i++) {
    if (i > 0 && event[i] === EventKind.scroll) continue;
    if (i > 0 && t[i] === t[kept[kept.length - 1]]) kept.pop();
    kept.push(i);
  }
  const column = (value: (event: number) => number): Float64Array => new Float64Array(kept).map(value);
  return { t: column((i) => t[i] - t[0]), x: column((i) => x[i]), y: column((i) => 0 - y[i]) };
}

function place(values: Float64Array, mirror: boolean, align: boolean): void {
  const start = values[0];
  for (let i = 0; i < values.length; i++)
    values[i] = (mirror ? start - values[i] : values[i] - start) + (align ? 0 : start);
}

function resample(path: Trajectory, axis: Float64Array, steps: number): Trajectory {
  const last = axis.length - 1;
  const interpolate = (values: Float64Array): Float64Array => {
    let i = 0;
    return new Float64Array(steps).map((_, step) => {
      if (step === steps - 1) return values[last];
      const at = (axis[last] * step) / (steps - 1);
      while (i < last && axis[i + 1] < at) i++;
      return at <= axis[i]
        ? values[i]
        : values[i] + ((values[i + 1] - values[i]) * (at - axis[i])) / (axis[i + 1] - axis[i]);
    });
  };
  return { t: interpolate(path.t), x: interpolate(path.x), y: interpolate(path.y) };
}
