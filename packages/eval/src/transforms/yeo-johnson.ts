import type { Matrix } from "@dismouse/preprocess";
import { variance } from "d3-array";
import { columnOf } from "../tables.ts";
import { fitStandardiser, type Transform } from "./standardise.ts";

/** Standardises each column, makes it as normal as a Yeo–Johnson power can, and standardises it again. */
export function fitYeoJohnson(x: Matrix): Transform {
  const before = fitStandardiser(x);
  const scaled = before(x);
  const powers = Array.from({ length: x.columns }, (_, column) => likeliestPower(columnOf(scaled, column)));
  const raise: Transform = (rows) => {
    const result = before(rows);
    return { ...result, values: result.values.map((value, i) => yeoJohnson(value, powers[i % powers.length])) };
  };
  const after = fitStandardiser(raise(x));
  return (rows) => after(raise(rows));
}

function yeoJohnson(value: number, power: number): number {
  const exponent = value < 0 ? 2 - power : power;
  const log = Math.log1p(Math.abs(value));
  return Math.sign(value) * (exponent === 0 ? log : Math.expm1(exponent * log) / exponent);
}

// The log-likelihood is concave in the power, so a golden-section search finds its top.
function likeliestPower(values: Float64Array): number {
  if (!variance(values)) return 1;
  const slope = values.reduce((sum, value) => sum + Math.sign(value) * Math.log1p(Math.abs(value)), 0) / values.length;
  const likelihood = (power: number): number =>
    (power - 1) * slope - Math.log(variance(values, (value) => yeoJohnson(value, power)) ?? 0) / 2;
  const ratio = (Math.sqrt(5) - 1) / 2;
  let [near, far] = [-30, 30];
  let best = near + ratio * (far - near);
  for (let top = likelihood(best); Math.abs(far - near) > 1e-5;) {
    const probe = far - ratio * (far - near);
    const height = likelihood(probe);
    if (height > top) [far, best, top] = [best, probe, height];
    else [near, far] = [far, probe];
  }
  return best;
}
