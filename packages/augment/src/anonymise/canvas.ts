import type { Recording, Screen } from "@dismouse/preprocess";
import { quantileSorted } from "d3-array";

/** The screen that every anonymised recording is on. */
export const CANVAS: Readonly<Screen> = { width: 1500, height: 800 };

const MARGIN = 100;
const OUTLYING_SHARE = 0.02;
// Someone who only drags a slider must not have the wobble across it blown up to the canvas's height.
const MOST_DISTORTION = 4;

/**
 * One map for all of a person's recordings. The 2nd to 98th percentiles of x and of y fill the canvas inside its
 * margin, which hides the size of their screen and where their window lay. The rest is squeezed into the margin.
 */
export function fitCanvas(recordings: readonly Recording[]): (recording: Recording) => Recording {
  const spans = [spanOf(recordings, "x"), spanOf(recordings, "y")];
  const sizes = [CANVAS.width, CANVAS.height];
  const gains = spans.map(({ length }, axis) => (sizes[axis] - 2 * MARGIN) / length);
  const mostGain = Math.min(...gains) === Infinity ? 1 : MOST_DISTORTION * Math.min(...gains);
  const [mapX, mapY] = spans.map(({ middle }, axis) => (pixels: number): number => {
    const offset = (pixels - middle) * Math.min(gains[axis], mostGain);
    const excess = Math.max(0, Math.abs(offset) - (sizes[axis] / 2 - MARGIN));
    // This tail falls slowly, so that far targets stay apart.
    const squeezed = ((MARGIN - 1) * excess) / (MARGIN - 1 + excess);
    return Math.round(sizes[axis] / 2 + offset - Math.sign(offset) * (excess - squeezed));
  });
  return (recording) => ({ ...recording, x: recording.x.map(mapX), y: recording.y.map(mapY), screen: { ...CANVAS } });
}

// Only changes of place count, so that a logger that goes on writing at rest gives the same map.
function spanOf(recordings: readonly Recording[], axis: "x" | "y"): { middle: number; length: number } {
  const visited = recordings.flatMap(({ x, y, [axis]: values }) =>
    Array.from(values.filter((_, i) => x[i] !== x[i - 1] || y[i] !== y[i - 1])),
  );
  const sorted = Float64Array.from(visited).sort() as unknown as number[];
  const [low, high] = [OUTLYING_SHARE, 1 - OUTLYING_SHARE].map((share) => quantileSorted(sorted, share) ?? 0);
  return { middle: (low + high) / 2, length: high - low };
}
