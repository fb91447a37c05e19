import { InputError } from "../errors.ts";
import type { Recording } from "../recording.ts";
import { elapsedAt, SAMPLE_RATE, toTracks, type Track } from "./tracks.ts";

/** Frames a second in the paper's view of a window (DisMouse, section 3.3). */
export const FRAME_RATE = 20;
/** 60 Hz samples in a 20 Hz frame. */
export const SAMPLES_PER_FRAME = SAMPLE_RATE / FRAME_RATE;
/** 20 Hz frames in an 8 s window. */
export const WINDOW_FRAMES = 8 * FRAME_RATE;
/** 60 Hz samples in an 8 s window. */
export const WINDOW_SAMPLES = WINDOW_FRAMES * SAMPLES_PER_FRAME;
/** The share of moving frames below which the protocols leave a window out. */
export const MIN_MOVING = 0.1;

const LAST_FRAME = WINDOW_SAMPLES - SAMPLES_PER_FRAME;

/** Eight seconds of a track. It copies no samples. */
export interface MouseWindow {
  track: Track;
  /** The track's sample at which the window starts. */
  start: number;
  /** Milliseconds since the recording's first event. */
  startMs: number;
  /** Whether the track ends early, so that its last sample is held to fill the window. */
  padded: boolean;
  /** The share of 20 Hz frames that differ from the one before. */
  moving: number;
}

/** Settings of {@link toWindows}. */
export interface WindowOptions {
  /** Default 1000. */
  strideMs?: number;
  /** Leave out windows with a smaller share of moving frames. Default 0. */
  minMoving?: number;
}

/** Cuts recordings into 8 s windows, in order. A track shorter than that gives one padded window. */
export function toWindows(
  recordings: Recording | Iterable<Recording>,
  { strideMs = 1000, minMoving = 0 }: WindowOptions = {},
): MouseWindow[] {
  const stride = Math.round((strideMs * SAMPLE_RATE) / 1000);
  if (!(stride >= 1)) throw new InputError(`strideMs is ${strideMs}, which is under one sample. Use 17 or more.`);
  const sharesFrames = stride % SAMPLES_PER_FRAME === 0 && 2 * stride < WINDOW_SAMPLES;
  const windows: MouseWindow[] = [];
  for (const recording of Symbol.iterator in recordings ? recordings : [recordings]) {
    for (const track of toTracks(recording)) {
      const lastStart = Math.max(0, track.x.length - WINDOW_SAMPLES);
      for (let start = 0, moves = 0; start <= lastStart; start += stride) {
        const end = start + LAST_FRAME;
        if (start === 0 || !sharesFrames) moves = movesBetween(track, start, end);
        else moves += movesBetween(track, end - stride, end) - movesBetween(track, start - stride, start);
        if (moves / (WINDOW_FRAMES - 1) >= minMoving) windows.push(windowWith(track, start, moves));
      }
    }
  }
  return windows;
}

/** The window that starts at one sample of a track. */
export function windowAt(track: Track, start: number): MouseWindow {
  return windowWith(track, start, movesBetween(track, start, start + LAST_FRAME));
}

/** The frames after one sample, and up to another, that differ from the frame before. */
function movesBetween({ x, y }: Track, from: number, to: number): number {
  const last = Math.min(to, x.length - 1);
  let moves = 0;
  for (let before = from; before < last; before += SAMPLES_PER_FRAME) {
    const now = Math.min(before + SAMPLES_PER_FRAME, last);
    if (x[now] !== x[before] || y[now] !== y[before]) moves++;
  }
  return moves;
}

function windowWith(track: Track, start: number, moves: number): MouseWindow {
  return {
    track,
    start,
    startMs: Math.round((track.startMs - track.recording.t[0] + elapsedAt(start)) * 1000) / 1000,
    padded: start + WINDOW_SAMPLES > track.x.length,
    moving: moves / (WINDOW_FRAMES - 1),
  };
}

/** Positions in pixels, held at 20 Hz: `[frames, 2]`. */
export function windowPixels(
  { track, start }: MouseWindow,
  into: Float32Array = new Float32Array(WINDOW_FRAMES * 2),
): Float32Array {
  for (let frame = 0; frame < WINDOW_FRAMES; frame++) {
    const sample = Math.min(start + frame * SAMPLES_PER_FRAME, track.x.length - 1);
    into[2 * frame] = track.x[sample];
    into[2 * frame + 1] = track.y[sample];
  }
  return into;
}

/** The paper's input (section 3.3): {@link windowPixels}, scaled to [0, 1] by the recording's range. */
export function windowPositions(window: MouseWindow, into?: Float32Array): Float32Array {
  const positions = windowPixels(window, into);
  const { left, top, width, height } = window.track.bounds;
  for (let i = 0; i < WINDOW_FRAMES * 2; i += 2) {
    positions[i] = (positions[i] - left) / width;
    positions[i + 1] = (positions[i + 1] - top) / height;
  }
  return positions;
}

/** The time of a window's last frame that is not padding, on the recording's clock. Its labels are taken there. */
export function lastFrameMs({ track, start }: MouseWindow): number {
  const frameMs = track.startMs + elapsedAt(Math.min(start + LAST_FRAME, track.x.length - 1));
  return Math.min(frameMs, track.recording.t[track.endEvent - 1]);
}
