import type { Parts } from "@dismouse/disentangle";
import { createRandom } from "@dismouse/preprocess";
import { mean } from "d3-array";
import { checkRange } from "./job.ts";

/** The deviation of the noise on each part, as a multiple of that part's own size. Each defaults to 0. */
export interface NoiseLevels {
  user?: number;
  nonuser?: number;
  /** On the UNet's share of x_T. */
  detail?: number;
  /** On the share of x_T that times the legs. */
  timing?: number;
}

/** Adds Gaussian noise to parts (DisMouse, Figure 3). With one seed, a larger level goes further the same way. */
export function perturb(parts: Parts, levels: NoiseLevels, seed: number | string = 0): Parts {
  function noisy(part: keyof NoiseLevels, values: Float32Array, period = values.length): Float32Array {
    const level = levels[part] ?? 0;
    checkRange(`The noise on ${part}`, level, 0, 100);
    const size = Math.sqrt(mean(values, (value) => value * value) ?? 0);
    const noise = new Float32Array(period).map(createRandom(seed, "perturb", part).normal);
    // The sum is scaled back to the part's own size, which is all that the decoder knows.
    return values.map((value, i) => (value + level * size * noise[i % period]) / Math.hypot(1, level));
  }
  const { user, nonuser, chance } = parts;
  return {
    ...parts,
    user: { ...user, values: noisy("user", user.values, user.columns) },
    nonuser: { ...nonuser, values: noisy("nonuser", nonuser.values) },
    chance: {
      noise: chance.noise && noisy("detail", chance.noise),
      timing: chance.timing && noisy("timing", chance.timing),
    },
  };
}
