import gammainc from "@stdlib/math-base-special-gammainc";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";

// Upper tails are worked out directly: 1 − cdf would round the smallest p-values to 0.

/** P(Z > z) for a standard normal. */
export function normalTail(z: number): number {
  return normalCdf(-z, 0, 1);
}

/** P(χ² > value). */
export function chiSquareTail(value: number, df: number): number {
  return Number.isNaN(value) ? NaN : gammainc(value / 2, df / 2, true, true);
}
