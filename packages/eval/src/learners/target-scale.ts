import { InputError } from "@dismouse/preprocess";
import { deviation, mean } from "d3-array";

/** Standardised targets, and the way back to their own unit. */
export function fitTargetScale(targets: ArrayLike<number>): {
  scaled: Float64Array;
  restore: (predictions: ArrayLike<number>) => Float64Array;
} {
  const values = Float64Array.from(targets);
  const bad = values.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) throw new InputError(`The target of row ${bad + 1} is ${values[bad]}. Leave that row out.`);
  const centre = mean(values) ?? 0;
  const spread = deviation(values) || 1;
  return {
    scaled: values.map((value) => (value - centre) / spread),
    restore: (predictions) => Float64Array.from(predictions, (value) => centre + value * spread),
  };
}
