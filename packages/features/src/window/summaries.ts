import { FRAME_RATE, WINDOW_FRAMES } from "@dismouse/preprocess";
import { lengthOf } from "../geometry.ts";
import { createSelection, select, type Selection } from "../select.ts";
import { SECONDS, SERIES, type Frames } from "./frames.ts";

/** What is taken of each series, in order. */
export const STATISTICS = ["mean", "median", "max", "min", "std"];

const NAMES = Object.keys(SERIES) as (keyof typeof SERIES)[];
const TRAVEL = NAMES.indexOf("travel_distance") * STATISTICS.length;
const STRAIGHT = NAMES.indexOf("straight_distance") * STATISTICS.length;

// A tally is six numbers: sum, sum of squares, minimum, maximum, and how many values are below and above 0. Each second
// has two: of all its frames, and of those that count when it comes first in a window.
const TALLY = 6;
const PER_SECOND = 2 * TALLY;

/** Writes the 75 features of the window that `frames` holds, of whose seconds the last `fresh` are new. */
export type Summariser = (fresh: number, into: Float32Array, at: number) => void;

/** Tallies each second once, though eight windows hold it. */
export function createSummariser({ series }: Frames): Summariser {
  const tallies = new Float64Array(NAMES.length * SECONDS * PER_SECOND);
  const sliding = NAMES.map((name, index) => ({
    values: series[name],
    defined: series[name].subarray(SERIES[name]),
    lag: SERIES[name],
    column: index * STATISTICS.length,
    first: index * SECONDS * PER_SECOND,
    middle: middleOf(WINDOW_FRAMES - SERIES[name]),
  })).filter(({ column }) => column !== TRAVEL && column !== STRAIGHT);
  const straightMiddle = middleOf(WINDOW_FRAMES);
  return (fresh, into, at) => {
    tallies.copyWithin(0, fresh * PER_SECOND);
    for (const { values, defined, lag, column, first, middle } of sliding) {
      for (let second = SECONDS - fresh; second < SECONDS; second++) {
        tallySecond(values, second * FRAME_RATE, lag, tallies, first + second * PER_SECOND);
      }
      summariseTallies(tallies, first, defined, middle, into, at + column);
    }
    summariseDistances(series, straightMiddle, into, at);
  };
}

function tallySecond(values: Float64Array, start: number, lag: number, tallies: Float64Array, at: number): void {
  let sum = 0;
  let squares = 0;
  let min = Infinity;
  let max = -Infinity;
  let below = 0;
  let above = 0;
  for (let i = start + FRAME_RATE - 1, from = start + lag, to = at + TALLY; to >= at; from = start, to -= TALLY) {
    for (; i >= from; i--) {
      const value = values[i];
      sum += value;
      squares += value * value;
      if (value < min) min = value;
      if (value > max) max = value;
      below += +(value < 0);
      above += +(value > 0);
    }
    tallies[to] = sum;
    tallies[to + 1] = squares;
    tallies[to + 2] = min;
    tallies[to + 3] = max;
    tallies[to + 4] = below;
    tallies[to + 5] = above;
  }
}

/** `middle` holds the last window's median, which is a good guess at this one's. */
function summariseTallies(
  tallies: Float64Array,
  first: number,
  values: Float64Array,
  middle: Selection,
  into: Float32Array,
  at: number,
): void {
  let sum = 0;
  let squares = 0;
  let min = Infinity;
  let max = -Infinity;
  let below = 0;
  let above = 0;
  for (let second = 0; second < SECONDS; second++) {
    const tally = first + (second === 0 ? TALLY : second * PER_SECOND);
    sum += tallies[tally];
    squares += tallies[tally + 1];
    if (tallies[tally + 2] < min) min = tallies[tally + 2];
    if (tallies[tally + 3] > max) max = tallies[tally + 3];
    below += tallies[tally + 4];
    above += tallies[tally + 5];
  }
  const count = values.length;
  const { found } = middle;
  if (min === max) found[0] = found[1] = min;
  else if (2 * below < count && 2 * above < count) found[0] = found[1] = 0;
  else select(values, count, middle);
  into[at] = sum / count;
  into[at + 1] = (found[0] + found[1]) / 2;
  into[at + 2] = max;
  into[at + 3] = min;
  into[at + 4] = min === max ? 0 : deviationOf(count, sum, squares);
}

/** Both distances count from the window's first frame, so no two windows share them, and their minimum stays 0. */
function summariseDistances(series: Frames["series"], middle: Selection, into: Float32Array, at: number): void {
  const { x, y, speed, travel_distance: travel, straight_distance: straight } = series;
  const [startX, startY] = [x[0], y[0]];
  let travelled = 0;
  let travelSum = 0;
  let travelSquares = 0;
  let sum = 0;
  let squares = 0;
  let max = 0;
  straight[0] = 0;
  for (let i = 1; i < WINDOW_FRAMES; i++) {
    travelled += speed[i] * (1 / FRAME_RATE);
    travel[i] = travelled;
    travelSum += travelled;
    travelSquares += travelled * travelled;
    const distance = lengthOf(x[i] - startX, y[i] - startY);
    straight[i] = distance;
    sum += distance;
    squares += distance * distance;
    if (distance > max) max = distance;
  }
  const half = WINDOW_FRAMES / 2;
  into[at + TRAVEL] = travelSum / WINDOW_FRAMES;
  into[at + TRAVEL + 1] = (travel[half - 1] + travel[half]) / 2;
  into[at + TRAVEL + 2] = travelled;
  into[at + TRAVEL + 4] = deviationOf(WINDOW_FRAMES, travelSum, travelSquares);
  middle.found[0] = straight[half];
  select(straight, WINDOW_FRAMES, middle);
  into[at + STRAIGHT] = sum / WINDOW_FRAMES;
  into[at + STRAIGHT + 1] = (middle.found[0] + middle.found[1]) / 2;
  into[at + STRAIGHT + 2] = max;
  into[at + STRAIGHT + 4] = deviationOf(WINDOW_FRAMES, sum, squares);
}

function middleOf(count: number): Selection {
  const middle = createSelection(2);
  middle.ranks.set([(count - 1) >> 1, count >> 1]);
  return middle;
}

function deviationOf(count: number, sum: number, squares: number): number {
  return Math.sqrt(Math.max(0, count * squares - sum * sum) / (count * (count - 1)));
}
