import { describe, type Description } from "../describe.ts";
import { lengthOf } from "../geometry.ts";
import { SMOOTHING_WINDOW, smoothSteps } from "./smoothing.ts";
import type { Steps } from "./steps.ts";

/** Describes entries `from` onwards of a series that has an entry a step, weighing by Δt. */
export function describeSteps(series: Float64Array, { dt, count }: Steps, from: number): Description {
  return describe(series.subarray(from), Math.max(0, count - from), dt.subarray(from));
}

/** Appendix B, equations 7–16. `authors` picks the `kuric2024` convention. */
export function describeSpeeds(steps: Steps, authors: boolean): Record<string, Description> {
  const from = authors ? 0 : 1;
  const described: Record<string, Description> = { distance: describeSteps(steps.distance, steps, from) };
  const { first: velocity, second: acceleration } = steps;
  for (const [axis, step] of [
    ["_x", steps.dx],
    ["_y", steps.dy],
    ["", steps.distance],
  ] as const) {
    differentiate(step, steps, authors, velocity, acceleration);
    described[`velocity${axis}`] = describeSteps(velocity, steps, from);
    described[`acceleration${axis}`] = describeSteps(acceleration, steps, 2 * from);
  }
  described.acceleration_positive = describeSigned(acceleration, steps, 2 * from, 1);
  described.acceleration_negative = describeSigned(acceleration, steps, 2 * from, -1);
  described.pace = describePace(steps, authors);
  described.velocity_smooth = describeSmoothVelocity(steps, from);
  return described;
}

function differentiate(
  step: Float64Array,
  { dt, count }: Steps,
  absolute: boolean,
  velocity: Float64Array,
  acceleration: Float64Array,
): void {
  velocity[0] = acceleration[0] = 0;
  for (let i = 1, before = 0; i < count; i++) {
    const now = (absolute ? Math.abs(step[i]) : step[i]) / dt[i];
    velocity[i] = now;
    acceleration[i] = (now - before) / dt[i];
    before = now;
  }
}

function describeSigned(series: Float64Array, steps: Steps, from: number, sign: number): Description {
  const { dt, count, third: values, fourth: weights } = steps;
  let kept = 0;
  for (let i = from; i < count; i++) {
    values[kept] = series[i];
    weights[kept] = dt[i];
    kept += +(series[i] * sign > 0);
  }
  return describe(values, kept, weights);
}

function describePace({ dt, distance, count, first: values, second: weights }: Steps, authors: boolean): Description {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    if (distance[i] === 0 && !authors) continue;
    values[kept] = distance[i] === 0 ? 0 : dt[i] / distance[i];
    weights[kept++] = dt[i];
  }
  return describe(values, kept, weights);
}

function describeSmoothVelocity(steps: Steps, from: number): Description {
  const { dt, count, first: smoothX, second: smoothY, third: velocity } = steps;
  if (count < SMOOTHING_WINDOW) return describe(velocity, 0);
  smoothSteps(steps.x, steps.dx, count, smoothX);
  smoothSteps(steps.y, steps.dy, count, smoothY);
  velocity[0] = 0;
  for (let i = 1; i < count; i++) velocity[i] = lengthOf(smoothX[i], smoothY[i]) / dt[i];
  return describeSteps(velocity, steps, from);
}
