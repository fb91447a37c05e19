import type { Model } from "@dismouse/disentangle";
import {
  elapsedAt,
  excerpt,
  toTracks,
  windowAt,
  windowPixels,
  WINDOW_FRAMES,
  WINDOW_SAMPLES,
  type JobOptions,
  type MouseWindow,
  type Recording,
} from "@dismouse/preprocess";
import { sum } from "d3-array";
import { reconstructAll } from "../reconstruct.ts";
import { movingRows, rowsByPerson, spread } from "./sampling.ts";

/** Up to 8 s of a recording, and the same after encoding and decoding. */
export interface Reconstruction {
  original: Recording;
  decoded: Recording;
  /** Where the excerpt starts, from the recording's first event. */
  startMs: number;
  /** The root mean square distance between the two at 20 Hz. */
  errorPixels: number;
}

const EXAMPLES = 6;

/** Reconstructs a few windows of different people. They are picked by position, never by how well they turn out. */
export async function reconstructExamples(
  windows: readonly MouseWindow[],
  model: Model,
  options: JobOptions = {},
): Promise<Reconstruction[]> {
  const people = spread(rowsByPerson(windows, movingRows(windows)), EXAMPLES);
  const each = Math.floor(EXAMPLES / people.length);
  // Each person's examples come from a later part of their recordings, so that they show different tasks.
  const chosen = people.flatMap((rows, person) => {
    const candidates = spread(rows, each * people.length);
    return candidates.filter((_, i) => i % people.length === person % candidates.length).map((row) => windows[row]);
  });
  const originals = chosen.map(excerptOf);
  const decoded = await Array.fromAsync(reconstructAll(originals, model, options));
  return originals.map((original, i) => ({
    original,
    decoded: decoded[i],
    startMs: chosen[i].startMs,
    errorPixels: distanceBetween(original, decoded[i]),
  }));
}

/** A window as a recording of its own. */
export function excerptOf({ track, start }: MouseWindow): Recording {
  const [fromMs, toMs] = [start, start + WINDOW_SAMPLES - 1].map((sample) => track.startMs + elapsedAt(sample));
  return excerpt(track.recording, fromMs, toMs);
}

/** The root mean square distance in pixels, at 20 Hz, over the first 8 s. */
export function distanceBetween(original: Recording, decoded: Recording): number {
  const [a, b] = [original, decoded].map((recording) => windowPixels(windowAt(toTracks(recording)[0], 0)));
  const durationMs = original.t[original.t.length - 1] - original.t[0];
  const frames = Math.min(WINDOW_FRAMES, 1 + Math.ceil(durationMs / 50));
  return Math.sqrt(sum(a.subarray(0, 2 * frames), (value, i) => (value - b[i]) ** 2) / frames);
}
