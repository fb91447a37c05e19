/** Several times faster than `Math.hypot`, whose care for overflow pixels do not need. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The signed turn from one step to the next, in (−π, π]. It is exactly 0 for parallel steps and π for a U-turn. */
export function turnBetween(ax: number, ay: number, bx: number, by: number): number {
  // Adding 0 turns −0 into 0, which atan2 would tell apart.
  return Math.atan2(ax * by - ay * bx + 0, ax * bx + ay * by);
}

/** The direction of a step, in (−π, π]. */
export function angleOf(dx: number, dy: number): number {
  return Math.atan2(dy + 0, dx);
}
