import { countSignChanges, describe, type Description } from "../describe.ts";
import { angleOf, turnBetween } from "../geometry.ts";
import { describeSteps } from "./speeds.ts";
import type { Steps } from "./steps.ts";

/** Appendix B, equations 2–5, 17–19 and 22. */
export interface Directions {
  series: Record<"angle" | "velocity_angular" | "curvature", Description>;
  counts: Record<"flip_x_count" | "flip_y_count" | "corner_count", number>;
}

/** A zero step has no direction: turns and flips are taken across it. */
export function describeDirections(steps: Steps): Directions {
  const { dt, dx, dy, distance, count, first: angle, second: angular, third: curvature, fourth: weights } = steps;
  let moves = 0;
  let corners = 0;
  for (let i = 1, before = 0; i < count; i++) {
    if (distance[i] === 0) continue;
    angle[moves] = angleOf(dx[i], dy[i]);
    if (moves > 0) {
      const turn = turnBetween(angle[moves - 1], angle[moves], dx[before] * dy[i] - dy[before] * dx[i]);
      angular[moves - 1] = turn / dt[i];
      curvature[moves - 1] = turn / distance[i];
      weights[moves - 1] = dt[i];
      // The dot product tells an exact right angle from a sharper turn, which rounded angles cannot.
      corners += +(dx[before] * dx[i] + dy[before] * dy[i] < 0);
    }
    moves++;
    before = i;
  }
  const turns = Math.max(0, moves - 1);
  return {
    series: {
      angle: describe(angle, moves),
      velocity_angular: describe(angular, turns, weights),
      curvature: describe(curvature, turns),
    },
    counts: {
      flip_x_count: countSignChanges(dx, count),
      flip_y_count: countSignChanges(dy, count),
      corner_count: corners,
    },
  };
}

/** The authors' way: a zero step points along +x, and differences are not wrapped. */
export function describeAuthorsDirections(steps: Steps): Directions {
  const { dt, dx, dy, distance, count, first: angle, second: angular, third: curvature } = steps;
  const counts = { flip_x_count: 0, flip_y_count: 0, corner_count: 0 };
  angle[0] = angular[0] = curvature[0] = 0;
  for (let i = 1; i < count; i++) {
    // Whether a right angle counts as a corner hangs on the last digit here, so this must be atan2 itself.
    angle[i] = Math.atan2(dy[i] + 0, dx[i] + 0);
    const turn = angle[i] - angle[i - 1];
    angular[i] = turn / dt[i];
    curvature[i] = distance[i] === 0 ? 0 : turn / distance[i];
    counts.corner_count += +(turn > Math.PI / 2);
    counts.flip_x_count += +(dx[i] < 0 !== dx[i - 1] < 0);
    counts.flip_y_count += +(dy[i] < 0 !== dy[i - 1] < 0);
  }
  return {
    series: {
      angle: describe(angle, count),
      velocity_angular: describeSteps(angular, steps, 0),
      curvature: describe(curvature, count),
    },
    counts,
  };
}
