import type { Model } from "@dismouse/disentangle";
import {
  elapsedAt,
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
  const chosen = people
    .flatMap((rows) => spread(rows, Math.floor(EXAMPLES / people.length)))
    .map((row) => windows[row]);
  const originals = chosen.map(excerptOf);
  const decoded = await Array.fromAsync(reconstructAll(originals, model, options));
  return originals.map((original, i) => ({
    original,
    decoded: decoded[i],
    startMs: chosen[i].startMs,
    errorPixels: distanceBetween(original, decoded[i]),
  }));
}

function excerptOf({ track, start }: MouseWindow): Recording {
  const { recording } = track;
  const [fromMs, toMs] = [start, start + WINDOW_SAMPLES - 1].map((sample) => track.startMs + elapsedAt(sample));
  const first = Math.max(
    track.firstEvent,
    recording.t.findLastIndex((time) => time < fromMs),
  );
  const end = recording.t.findLastIndex((time) => time <= toMs) + 1;
  const [t, x, y] = [recording.t, recording.x, recording.y].map((column) => column.slice(first, end));
  t[0] = fromMs;
  return {
    ...recording,
    t,
    x,
    y,
    event: recording.event.slice(first, end),
    button: recording.button.slice(first, end),
  };
}

function distanceBetween(original: Recording, decoded: Recording): number {
  const [a, b] = [original, decoded].map((recording) => windowPixels(windowAt(toTracks(recording)[0], 0)));
  const durationMs = original.t[original.t.length - 1] - original.t[0];
  const frames = Math.min(WINDOW_FRAMES, 1 + Math.ceil(durationMs / 50));
  return Math.sqrt(sum(a.subarray(0, 2 * frames), (value, i) => (value - b[i]) ** 2) / frames);
}
