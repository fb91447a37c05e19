/** Several times faster than `Math.hypot`, whose care for overflow pixels do not need. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

const ANCHORS = 64;
const ANCHOR_ANGLES = Float64Array.from({ length: ANCHORS + 1 }, (_, i) => Math.atan(i / ANCHORS));
// For each octant of the upper half: the axis that its angles count from, and which way they count.
const AXES = Float64Array.of(0, Math.PI / 2, Math.PI, Math.PI / 2);
const WAYS = Float64Array.of(1, -1, -1, 1);

/**
 * The direction of a step that is not zero, in (−π, π]: `Math.atan2` to the last digit or two, and several times
 * faster. It is the angle of the nearest tabled slope, plus a short series for the rest.
 */
export function angleOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  const steep = +(along > across);
  const slope = (steep * across + (1 - steep) * along) / (steep * along + (1 - steep) * across);
  const anchor = (slope * ANCHORS + 0.5) | 0;
  const rest = (slope * ANCHORS - anchor) / (ANCHORS + slope * anchor);
  const square = rest * rest;
  const angle = ANCHOR_ANGLES[anchor] + rest * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7))));
  const octant = steep + 2 * +(dx < 0);
  return (AXES[octant] + WAYS[octant] * angle) * (1 - 2 * +(dy < 0));
}

/**
 * The turn from one step's angle to the next, in (−π, π]. The steps' cross product settles what rounded angles cannot:
 * parallel steps turn by exactly 0, and a U-turn by +π.
 */
export function turnBetween(before: number, after: number, cross: number): number {
  const turn = after - before;
  if (cross === 0) return Math.PI * +(Math.abs(turn) > 1 && Math.abs(turn) < 5);
  return turn + 2 * Math.PI * (+(turn < -Math.PI) - +(turn > Math.PI));
}
