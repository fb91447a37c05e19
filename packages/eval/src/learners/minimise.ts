import type { JobOptions } from "@dismouse/preprocess";
import { checkpoint } from "./learner.ts";

/** A smooth function. It returns its value at `point`, and adds its slope there to `gradient`, which starts at 0. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

/** Settings of {@link minimise}. */
export interface MinimiseOptions extends JobOptions {
  iterations: number;
  /** The weight of an L1 penalty on each coordinate. */
  l1?: Float64Array;
}

const MEMORY = 10;
const FLAT_SLOPE = 1e-5;

/** L-BFGS from the origin. With an L1 penalty it is OWL-QN (Andrew and Gao 2007), which reaches exact zeros. */
export async function minimise(objective: Objective, size: number, options: MinimiseOptions): Promise<Float64Array> {
  const { iterations, l1 = new Float64Array(size) } = options;
  const visit = (point: Float64Array): { point: Float64Array; gradient: Float64Array; value: number } => {
    const gradient = new Float64Array(size);
    return { point, gradient, value: objective(point, gradient) + dot(l1, point.map(Math.abs)) };
  };
  const history: { step: Float64Array; change: Float64Array }[] = [];
  let here = visit(new Float64Array(size));
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const { point, gradient, value } = here;
    const slope = gradient.map((g, i) =>
      point[i] === 0 ? Math.sign(g) * Math.max(Math.abs(g) - l1[i], 0) : g + l1[i] * Math.sign(point[i]),
    );
    if (slope.every((g) => Math.abs(g) < FLAT_SLOPE)) break;
    const direction = newtonDirection(slope, history).map((d, i) => (l1[i] > 0 && d * slope[i] >= 0 ? 0 : d));
    let step: Float64Array;
    for (let rate = history.length > 0 ? 1 : 1 / Math.sqrt(dot(slope, slope)); ; rate /= 2) {
      if (rate < 1e-12) return point;
      const moved = point.map((p, i) => p + rate * direction[i]);
      here = visit(moved.map((p, i) => (l1[i] > 0 && p * point[i] < 0 ? 0 : p)));
      step = here.point.map((p, i) => p - point[i]);
      if (here.value <= value + 1e-4 * dot(slope, step)) break;
    }
    const change = here.gradient.map((g, i) => g - gradient[i]);
    if (dot(step, change) > 0 && history.push({ step, change }) > MEMORY) history.shift();
    await checkpoint(options, iteration, iterations);
  }
  return here.point;
}

function newtonDirection(slope: Float64Array, history: { step: Float64Array; change: Float64Array }[]): Float64Array {
  let direction = slope.map((g) => -g);
  const shares: number[] = [];
  for (const { step, change } of history.toReversed()) {
    const share = dot(step, direction) / dot(step, change);
    direction = direction.map((d, i) => d - share * change[i]);
    shares.unshift(share);
  }
  const last = history.at(-1);
  const scale = last ? dot(last.step, last.change) / dot(last.change, last.change) : 1;
  direction = direction.map((d) => d * scale);
  history.forEach(({ step, change }, k) => {
    const share = shares[k] - dot(change, direction) / dot(step, change);
    direction = direction.map((d, i) => d + share * step[i]);
  });
  return direction;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
