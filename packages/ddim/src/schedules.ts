// Noise is measured as σ in `x = x_0 + σε`. DisMouse's x_t (equation 1) is `x / √(1 + σ²)`, with α_t = 1 / (1 + σ²).

/** σ at each step of a forward process whose β grows linearly (equation 1), in rising order. */
export function linearSchedule({ steps = 1000, firstBeta = 1e-4, lastBeta = 0.02 } = {}): number[] {
  let alpha = 1;
  return Array.from({ length: steps }, (_, step) => {
    alpha *= 1 - (firstBeta + ((lastBeta - firstBeta) * step) / (steps - 1));
    return Math.sqrt(1 / alpha - 1);
  });
}

/** `steps` values of σ from `least` to `most`, evenly spaced in log σ. */
export function logSchedule({ steps, least, most }: { steps: number; least: number; most: number }): number[] {
  return evenShares(steps).map((share) => least * (most / least) ** share);
}

/** `steps` evenly spaced entries of a schedule, its first and last among them. */
export function thinSchedule(sigmas: readonly number[], steps: number): number[] {
  return evenShares(Math.min(steps, sigmas.length)).map((share) => sigmas[Math.round(share * (sigmas.length - 1))]);
}

function evenShares(steps: number): number[] {
  if (!Number.isInteger(steps) || steps < 2) throw new RangeError(`steps is ${steps}. Use a whole number, 2 or more.`);
  return Array.from({ length: steps }, (_, step) => step / (steps - 1));
}
