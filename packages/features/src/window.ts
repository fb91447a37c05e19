import {
  FRAME_RATE,
  SAMPLES_PER_FRAME,
  WINDOW_FRAMES,
  windowPixels,
  type Matrix,
  type MouseWindow,
} from "@dismouse/preprocess";
import { lengthOf, turnBetween } from "./geometry.ts";
import { quantiles } from "./quantiles.ts";

/** The 15 series of DisMouse's Table 6, each with the number of earlier frames that a value needs. */
const SERIES = {
  x: 0,
  y: 0,
  travel_distance: 0,
  straight_distance: 0,
  speed_x: 1,
  speed_y: 1,
  angular_speed: 2,
  speed: 1,
  acceleration_x: 2,
  acceleration_y: 2,
  acceleration: 2,
  angle: 1,
  angle_difference: 2,
  jerk: 3,
  curvature: 2,
};
const STATISTICS = ["mean", "median", "max", "min", "std"];
const MEDIAN = [0.5];

type Series = Record<keyof typeof SERIES, Float64Array>;

/** The columns of {@link windowFeatures}. */
export const WINDOW_FEATURE_NAMES: readonly string[] = Object.keys(SERIES).flatMap((series) =>
  STATISTICS.map((statistic) => `${series}_${statistic}`),
);

/** How many of the first columns describe x and y. The other 65 describe motion alone. */
export const POSITION_FEATURES: number = 2 * STATISTICS.length;

/** The 75 features of DisMouse's Table 6, a row a window, in pixels, seconds and radians. Every value is finite. */
export function windowFeatures(windows: readonly MouseWindow[]): Matrix<Float32Array> {
  const columns = WINDOW_FEATURE_NAMES.length;
  const values = new Float32Array(windows.length * columns);
  const lags = Object.values(SERIES);
  const frames = new Float64Array(lags.length * WINDOW_FRAMES);
  const viewAt = (index: number, from = 0): Float64Array =>
    frames.subarray(index * WINDOW_FRAMES + from, (index + 1) * WINDOW_FRAMES);
  const series = Object.fromEntries(Object.keys(SERIES).map((name, index) => [name, viewAt(index)])) as Series;
  const defined = lags.map((lag, index) => viewAt(index, lag));
  const medians = lags.map(() => new Float64Array(1));
  const pixels = new Float32Array(2 * WINDOW_FRAMES);
  for (let row = 0; row < windows.length; row++) {
    // Neighbouring windows share most of their frames, so only the new ones are worked out.
    const fresh = row === 0 ? WINDOW_FRAMES : freshFrames(windows[row - 1], windows[row]);
    frames.copyWithin(0, fresh);
    deriveFrames(windowPixels(windows[row], pixels), WINDOW_FRAMES - fresh, series);
    deriveDistances(series);
    for (let index = 0; index < defined.length; index++) {
      summarise(defined[index], medians[index], values, row * columns + index * STATISTICS.length);
    }
  }
  return { rows: windows.length, columns, values };
}

/** The 65 columns of {@link windowFeatures} that do not say where on the screen the cursor was. */
export function motionFeatures({ rows, columns, values }: Matrix<Float32Array>): Matrix<Float32Array> {
  const kept = columns - POSITION_FEATURES;
  const motion = new Float32Array(rows * kept);
  for (let row = 0; row < rows; row++) {
    motion.set(values.subarray(row * columns + POSITION_FEATURES, (row + 1) * columns), row * kept);
  }
  return { rows, columns: kept, values: motion };
}

function freshFrames(before: MouseWindow, window: MouseWindow): number {
  const shift = (window.start - before.start) / SAMPLES_PER_FRAME;
  const overlaps = window.track === before.track && Number.isInteger(shift) && shift >= 0 && shift < WINDOW_FRAMES - 3;
  return overlaps ? shift : WINDOW_FRAMES;
}

function deriveFrames(pixels: Float32Array, from: number, series: Series): void {
  const { x, y, speed_x: speedX, speed_y: speedY, speed, acceleration } = series;
  for (let i = from; i < WINDOW_FRAMES; i++) {
    x[i] = pixels[2 * i];
    y[i] = pixels[2 * i + 1];
    if (i < 1) continue;
    speedX[i] = (x[i] - x[i - 1]) * FRAME_RATE;
    speedY[i] = (y[i] - y[i - 1]) * FRAME_RATE;
    speed[i] = lengthOf(speedX[i], speedY[i]);
    series.angle[i] = speed[i] > 0 ? Math.atan2(speedY[i], speedX[i]) : 0;
    if (i < 2) continue;
    const turning = speed[i] > 0 && speed[i - 1] > 0;
    const turn = turning ? turnBetween(speedX[i - 1], speedY[i - 1], speedX[i], speedY[i]) : 0;
    series.angle_difference[i] = turn;
    series.angular_speed[i] = turn * FRAME_RATE;
    series.curvature[i] = turning ? (turn * FRAME_RATE) / speed[i] : 0;
    series.acceleration_x[i] = (speedX[i] - speedX[i - 1]) * FRAME_RATE;
    series.acceleration_y[i] = (speedY[i] - speedY[i - 1]) * FRAME_RATE;
    acceleration[i] = (speed[i] - speed[i - 1]) * FRAME_RATE;
    if (i > 2) series.jerk[i] = (acceleration[i] - acceleration[i - 1]) * FRAME_RATE;
  }
}

function deriveDistances({ x, y, speed, travel_distance: travel, straight_distance: straight }: Series): void {
  travel[0] = straight[0] = 0;
  for (let i = 1, total = 0; i < WINDOW_FRAMES; i++) {
    total += speed[i] / FRAME_RATE;
    travel[i] = total;
    straight[i] = lengthOf(x[i] - x[0], y[i] - y[0]);
  }
}

/** Writes the five statistics. `median` holds the last window's, which is a good guess at this one's. */
function summarise(series: Float64Array, median: Float64Array, into: Float32Array, at: number): void {
  const count = series.length;
  const origin = series[0];
  let [sum, squares, min, max] = [0, 0, origin, origin];
  for (let i = 1; i < count; i++) {
    const value = series[i];
    sum += value - origin;
    squares += (value - origin) * (value - origin);
    if (value < min) min = value;
    if (value > max) max = value;
  }
  if (min === max) median[0] = min;
  else quantiles(series, count, MEDIAN, median, median[0]);
  into[at] = origin + sum / count;
  into[at + 1] = median[0];
  into[at + 2] = max;
  into[at + 3] = min;
  into[at + 4] = Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));
}
