import type { LabelInterval } from "@dismouse/preprocess";
import { describe, type Description } from "../describe.ts";
import { lengthOf } from "../geometry.ts";
import type { Steps } from "./steps.ts";

/**
 * Appendix B, equations 20 and 21. The ideal path is straight from the first sample to the last or, with targets
 * marked, from where one target's samples end to where the next one's do.
 */
export function describeIdealPath(
  steps: Steps,
  targets: readonly LabelInterval[],
  authors: boolean,
): { length: number; deviation: Description } {
  const { x, y, first: deviation } = steps;
  let length = 0;
  let kept = 0;
  let start = 0;
  for (const end of legEnds(steps, targets)) {
    const [startX, startY] = [x[start], y[start]];
    const [alongX, alongY] = [x[end] - startX, y[end] - startY];
    const ideal = lengthOf(alongX, alongY);
    length += ideal;
    // A leg that ends where it began has no line to deviate from.
    if (ideal > 0) {
      for (let i = authors && start === 0 ? 0 : start + 1; i <= end; i++) {
        deviation[kept++] = Math.abs(alongX * (y[i] - startY) - alongY * (x[i] - startX)) / ideal;
      }
    }
    start = end;
  }
  return { length, deviation: describe(deviation, kept) };
}

function legEnds({ t, count }: Steps, targets: readonly LabelInterval[]): number[] {
  const ends = new Set<number>();
  let next = 0;
  for (const changeMs of targets.flatMap(({ startMs, endMs }) => [startMs, endMs])) {
    while (next < count && t[next] < changeMs) next++;
    if (next > 1) ends.add(next - 1);
  }
  if (count > 1) ends.add(count - 1);
  return [...ends];
}
