/** Samples in the Savitzky–Golay window. */
export const SMOOTHING_WINDOW = 9;

/** The weight of sample `v` in a least-squares parabola's value at `u`. Both count from the window's centre. */
function weight(u: number, v: number): number {
  return 1 / 9 + (u * v) / 60 + ((3 * u * u - 20) * (3 * v * v - 20)) / 2772;
}

const [W0, W1, W2, W3, W4] = [0, 1, 2, 3, 4].map((v) => weight(0, v));

/**
 * The steps of a coordinate after Savitzky–Golay (9, 2) smoothing with polynomial ends. The filter is linear, so it
 * can run on the steps themselves, and a cursor at rest then gives exactly 0.
 */
export function smoothSteps(position: Float64Array, step: Float64Array, count: number, into: Float64Array): void {
  into[0] = 0;
  for (let i = 5; i < count - 4; i++) {
    into[i] =
      W0 * step[i] +
      W1 * (step[i - 1] + step[i + 1]) +
      W2 * (step[i - 2] + step[i + 2]) +
      W3 * (step[i - 3] + step[i + 3]) +
      W4 * (step[i - 4] + step[i + 4]);
  }
  for (let u = -3; u <= 4; u++) {
    const centre = u <= 0 ? 4 : count - 5;
    let sum = 0;
    for (let v = -4; v <= 4; v++) sum += (weight(u, v) - weight(u - 1, v)) * (position[centre + v] - position[centre]);
    into[centre + u] = sum;
  }
}
