import { boundsOf, EventKind, type Bounds, type Recording } from "../recording.ts";

/** Samples a second in a {@link Track}. */
export const SAMPLE_RATE = 60;

/** A cursor that rests for longer than this ends its track. */
export const MAX_IDLE_MS = 60_000;

// Absorbs the rounding of large clocks, so that an event on a grid line falls on the same sample from any origin.
const CLOCK_TOLERANCE_MS = 0.005;

// Beyond this many samples, a call of `fill` beats a loop.
const LONG_REST = 48;

/** A stretch of a recording with no long idle gap, sampled at 60 Hz. Each sample holds the last event. */
export interface Track {
  recording: Recording;
  /** The track covers the recording's events from `firstEvent` up to, but not including, `endEvent`. */
  firstEvent: number;
  endEvent: number;
  /** The time of sample 0, on the recording's clock. */
  startMs: number;
  x: Float32Array;
  y: Float32Array;
  /** 1 while a button is down. */
  held: Uint8Array;
  /** 1 where the wheel turned. */
  scrolled: Uint8Array;
  /** The whole recording's range, for the paper's min–max scaling. */
  bounds: Bounds;
}

/** The first sample that shows an event `elapsedMs` after the start of its track. */
export function sampleAt(elapsedMs: number): number {
  return Math.max(0, Math.ceil(((elapsedMs - CLOCK_TOLERANCE_MS) * SAMPLE_RATE) / 1000));
}

/** Milliseconds from the start of a track to a sample, to the microsecond. */
export function elapsedAt(sample: number): number {
  return Math.round((sample * 1e6) / SAMPLE_RATE) / 1000;
}

/**
 * Resamples a recording. A track ends at the last event that changed something, so loggers that write at a fixed rate
 * and loggers that write only on movement give the same tracks.
 */
export function toTracks(recording: Recording): Track[] {
  const { t, x, y, event } = recording;
  const bounds = boundsOf(recording);
  const tracks: Track[] = [];
  let firstEvent = 0;
  let lastActive = 0;
  for (let i = 1; i <= t.length; i++) {
    const atEnd = i === t.length;
    if (!atEnd && event[i] === EventKind.move && x[i] === x[i - 1] && y[i] === y[i - 1]) continue;
    if (atEnd || t[i] - t[lastActive] > MAX_IDLE_MS + CLOCK_TOLERANCE_MS) {
      const samples = holdSamples(recording, firstEvent, lastActive);
      tracks.push({ recording, firstEvent, endEvent: i, startMs: t[firstEvent], bounds, ...samples });
      firstEvent = i;
    }
    lastActive = i;
  }
  return tracks;
}

type Samples = Pick<Track, "x" | "y" | "held" | "scrolled">;

function holdSamples({ t, x, y, event }: Recording, first: number, last: number): Samples {
  const length = sampleAt(t[last] - t[first]) + 1;
  const samples = {
    x: new Float32Array(length),
    y: new Float32Array(length),
    held: new Uint8Array(length),
    scrolled: new Uint8Array(length),
  };
  let held = 0;
  let sample = 0;
  for (let i = first; i <= last; i++) {
    if (event[i] === EventKind.down) held = 1;
    else if (event[i] === EventKind.up) held = 0;
    else if (event[i] === EventKind.scroll) samples.scrolled[sample] = 1;
    const end = i === last ? length : sampleAt(t[i + 1] - t[first]);
    // Memory that is never written costs nothing, and a button is mostly up.
    if (held) samples.held.fill(1, sample, end);
    if (end - sample > LONG_REST) {
      samples.x.fill(x[i], sample, end);
      samples.y.fill(y[i], sample, end);
      sample = end;
    }
    for (; sample < end; sample++) {
      samples.x[sample] = x[i];
      samples.y[sample] = y[i];
    }
  }
  return samples;
}
