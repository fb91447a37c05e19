import type { Matrix, Recording } from "@dismouse/preprocess";
import { countSignChanges, describe } from "../describe.ts";
import { lengthOf } from "../geometry.ts";
import { metricRows } from "../metric-rows.ts";
import { entropySeries, entropyTolerance, sampleEntropy } from "./entropy.ts";
import { differences, heading, toTrajectory, withRests, type Trajectory, type TrajectoryOptions } from "./path.ts";

/** Settings of {@link trajectoryMeasures}. */
export interface TrajectoryMeasureOptions extends TrajectoryOptions {
  /** Take sample entropy's tolerance from all the trials together, so that each value depends on the others. */
  poolEntropy?: boolean;
}

/** The columns of {@link trajectoryMeasures}, named as in mousetrap. */
export const TRAJECTORY_MEASURE_NAMES: readonly string[] = [
  ...["MAD", "MAD_time", "MD_above", "MD_above_time", "MD_below", "MD_below_time", "AD", "AUC"],
  ...["xpos_max", "xpos_min", "ypos_max", "ypos_min", "xpos_flips", "ypos_flips", "xpos_reversals", "ypos_reversals"],
  ...["RT", "initiation_time", "idle_time", "total_dist", "vel_max", "vel_max_time", "acc_max", "acc_min"],
  "sample_entropy",
];

/** The measures of mouse-tracking experiments, a row a trial, in pixels and milliseconds. */
export function trajectoryMeasures(
  recordings: readonly Recording[],
  options: TrajectoryMeasureOptions = {},
): Matrix<Float64Array> {
  const { mirror, alignStart, timeSteps, lengthSteps, poolEntropy } = options;
  const asLogged = (recording: Recording): Trajectory => toTrajectory(recording, { mirror, alignStart });
  const pooled = poolEntropy ? entropyTolerance(recordings.map(asLogged).map(entropySeries)) : undefined;
  return metricRows(recordings, TRAJECTORY_MEASURE_NAMES, (recording) => {
    // Resampling blurs rests and peaks of speed, so timing always comes from the samples as logged.
    const logged = asLogged(recording);
    const shape = (timeSteps ?? lengthSteps) === undefined ? logged : toTrajectory(recording, options);
    const steps = entropySeries(logged);
    return {
      ...curvatureOf(shape),
      ...axisMeasures("xpos", shape.x),
      ...axisMeasures("ypos", shape.y),
      ...timingOf(withRests(logged)),
      sample_entropy: sampleEntropy(steps, pooled ?? entropyTolerance([steps])),
    };
  });
}

/** Deviations from the straight line. Once a trial is mirrored to end top left, positive is above or right of it. */
function curvatureOf(path: Trajectory): Record<string, number> {
  const { t, x, y } = path;
  const [alongX, alongY] = [x[x.length - 1] - x[0], y[y.length - 1] - y[0]];
  const length = lengthOf(alongX, alongY);
  if (length === 0) return {};
  const { right, down } = heading(path);
  const side = right === down ? 1 : -1;
  const deviation = x.map((_, i) => (side * (alongY * (x[i] - x[0]) - alongX * (y[i] - y[0]))) / length);
  let [furthest, above, below, sum, area] = [0, 0, 0, 0, 0];
  for (let i = 1; i < x.length; i++) {
    if (Math.abs(deviation[i]) > Math.abs(deviation[furthest])) furthest = i;
    if (deviation[i] > deviation[above]) above = i;
    if (deviation[i] < deviation[below]) below = i;
    const progress = (alongX * (x[i] - x[i - 1]) + alongY * (y[i] - y[i - 1])) / length;
    area += (progress * (deviation[i] + deviation[i - 1])) / 2;
    sum += deviation[i];
  }
  return {
    MAD: deviation[furthest],
    MAD_time: t[furthest],
    MD_above: deviation[above],
    MD_above_time: t[above],
    MD_below: deviation[below],
    MD_below_time: t[below],
    AD: sum / x.length,
    AUC: area,
  };
}

function axisMeasures(axis: string, positions: Float64Array): Record<string, number> {
  const { min, max } = describe(positions);
  return {
    [`${axis}_max`]: max,
    [`${axis}_min`]: min,
    [`${axis}_flips`]: countSignChanges(differences(positions)),
    [`${axis}_reversals`]: countSignChanges(positions),
  };
}

function timingOf({ t, x, y }: Trajectory): Record<string, number> {
  const [dt, dx, dy] = [t, x, y].map(differences);
  const distance = dx.map((_, i) => lengthOf(dx[i], dy[i]));
  const velocity = distance.map((length, i) => length / dt[i]);
  const acceleration = describe(differences(velocity).map((change, i) => change / dt[i + 1]));
  const fastest = describe(velocity).max;
  const firstMove = distance.findIndex((length) => length > 0);
  return {
    RT: t[t.length - 1],
    initiation_time: firstMove < 0 ? NaN : t[firstMove],
    idle_time: dt.reduce((idle, interval, i) => (distance[i] === 0 ? idle + interval : idle), 0),
    total_dist: distance.reduce((total, length) => total + length, 0),
    vel_max: fastest,
    vel_max_time: fastest > 0 ? t[velocity.indexOf(fastest) + 1] : NaN,
    acc_max: acceleration.max,
    acc_min: acceleration.min,
  };
}
