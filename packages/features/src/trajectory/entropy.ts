import { describe } from "../describe.ts";
import { differences, timeNormalise, type Trajectory } from "./path.ts";

const ENTROPY_STEPS = 101;
const TEMPLATE_LENGTH = 3;

/** The series whose entropy is taken: the x steps of the time-normalised trial (Hehman et al. 2015). */
export function entropySeries(path: Trajectory): Float64Array {
  return differences(timeNormalise(path, ENTROPY_STEPS).x);
}

/** A fifth of the deviation of all the given steps. */
export function entropyTolerance(series: readonly Float64Array[]): number {
  const { std, min, max } = describe(Float64Array.from(series.flatMap((steps) => [...steps])));
  // At a constant speed the steps differ by rounding alone, and must count as alike.
  return Math.max(0.2 * std, 1e-9 * Math.max(-min, max));
}

/** −ln(A / B), where B pairs of runs stay within `tolerance` for 3 values, and A of them for a fourth. */
export function sampleEntropy(series: Float64Array, tolerance: number): number {
  if (!(tolerance > 0)) return NaN;
  let alike = 0;
  let stillAlike = 0;
  for (let lag = 1; lag < series.length; lag++) {
    for (let i = 0, run = 0; i + lag < series.length; i++) {
      const close = Math.abs(series[i] - series[i + lag]) <= tolerance;
      if (run >= TEMPLATE_LENGTH) {
        alike++;
        stillAlike += +close;
      }
      run = close ? run + 1 : 0;
    }
  }
  return -Math.log(stillAlike / alike);
}
