import { FRAME_RATE, SAMPLE_RATE, WINDOW_FRAMES, windowPixels, type MouseWindow } from "@dismouse/preprocess";
import { angleOf, lengthOf, turnBetween } from "../geometry.ts";

/** The 15 series of DisMouse's Table 6, each with the number of earlier frames that a value needs. */
export const SERIES = {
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

/** Seconds in a window. */
export const SECONDS = WINDOW_FRAMES / FRAME_RATE;

type Series = Record<keyof typeof SERIES, Float64Array>;

/** The series of one window at a time. Neighbouring windows share most frames, and those are worked out once. */
export interface Frames {
  series: Series;
  /** Moves on to a window, and returns how many of its seconds, the last ones, are new. */
  advance: (window: MouseWindow) => number;
}

/** Frames that hold no window yet. */
export function createFrames(): Frames {
  const names = Object.keys(SERIES);
  const all = new Float64Array(names.length * WINDOW_FRAMES);
  const views = names.map((name, i) => [name, all.subarray(i * WINDOW_FRAMES, (i + 1) * WINDOW_FRAMES)]);
  const series = Object.fromEntries(views) as Series;
  const pixels = new Float32Array(2 * WINDOW_FRAMES);
  let before: MouseWindow | undefined;
  const advance = (window: MouseWindow): number => {
    const shift = before?.track === window.track ? (window.start - before.start) / SAMPLE_RATE : SECONDS;
    const fresh = Number.isInteger(shift) && shift >= 0 && shift < SECONDS ? shift : SECONDS;
    before = window;
    all.copyWithin(0, fresh * FRAME_RATE);
    deriveFrames(windowPixels(window, pixels), WINDOW_FRAMES - fresh * FRAME_RATE, series);
    return fresh;
  };
  return { series, advance };
}

function deriveFrames(pixels: Float32Array, from: number, series: Series): void {
  const { x, y, speed_x: speedX, speed_y: speedY, speed, acceleration, angle } = series;
  for (let i = from; i < WINDOW_FRAMES; i++) {
    x[i] = pixels[2 * i];
    y[i] = pixels[2 * i + 1];
    if (i < 1) continue;
    speedX[i] = (x[i] - x[i - 1]) * FRAME_RATE;
    speedY[i] = (y[i] - y[i - 1]) * FRAME_RATE;
    speed[i] = lengthOf(speedX[i], speedY[i]);
    angle[i] = speed[i] > 0 ? angleOf(x[i] - x[i - 1], y[i] - y[i - 1]) : 0;
    if (i < 2) continue;
    const turning = speed[i] > 0 && speed[i - 1] > 0;
    const turn = turning
      ? turnBetween(angle[i - 1], angle[i], speedX[i - 1] * speedY[i] - speedY[i - 1] * speedX[i])
      : 0;
    series.angle_difference[i] = turn;
    series.angular_speed[i] = turn * FRAME_RATE;
    series.curvature[i] = turning ? (turn * FRAME_RATE) / speed[i] : 0;
    series.acceleration_x[i] = (speedX[i] - speedX[i - 1]) * FRAME_RATE;
    series.acceleration_y[i] = (speedY[i] - speedY[i - 1]) * FRAME_RATE;
    acceleration[i] = (speed[i] - speed[i - 1]) * FRAME_RATE;
    if (i > 2) series.jerk[i] = (acceleration[i] - acceleration[i - 1]) * FRAME_RATE;
  }
}
