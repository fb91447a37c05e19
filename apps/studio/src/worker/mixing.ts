import { blendParts, guidanceAt, perturb, type NoiseLevels } from "@dismouse/augment";
import type { Model, Parts } from "@dismouse/disentangle";
import { InputError, toWindows, type JobOptions, type Recording } from "@dismouse/preprocess";
import { distanceBetween, excerptOf, movingRows, spread } from "@dismouse/report/analyse";
import { openModel } from "./model.ts";

/** Where the sliders stand. */
export interface Mix extends Required<NoiseLevels> {
  blend: number;
  seed: number;
}

export interface Mixed {
  recording: Recording;
  /** The root mean square distance from the original. */
  distancePixels: number;
}

// Hours of someone's movement would hold up the sliders, and say little more.
const MANNER_WINDOWS = 32;

export function mannerOf(model: Model, recordings: readonly Recording[]): Promise<Float32Array> {
  const windows = toWindows(recordings, { strideMs: 4000 });
  const rows = spread(movingRows(windows), MANNER_WINDOWS);
  return model.manner(rows.map((row) => excerptOf(windows[row])));
}

export function decodeMix(
  model: Model,
  parts: Parts,
  target: Float32Array | undefined,
  { blend, seed, ...noise }: Mix,
  job?: JobOptions,
): Promise<Recording> {
  const blended = target ? blendParts(parts, target, blend) : parts;
  return model.decode(perturb(blended, noise, seed), { seed, guidance: guidanceAt(target ? blend : 0), ...job });
}

let parts: Parts | undefined;
let target: Float32Array | undefined;

/**
 * Keeps one window's parts, so that a slider costs one decoding. It stays on the CPU, because a window is too small to
 * repay the GPU's cost for each step.
 */
export const mixer = {
  async encode(window: Recording): Promise<void> {
    parts = await (await openModel("cpu")).encode(window);
  },

  async aimAt(recordings: readonly Recording[]): Promise<void> {
    target = await mannerOf(await openModel("cpu"), recordings);
  },

  async decode(mix: Mix): Promise<Mixed> {
    if (!parts) throw new InputError("No window is chosen. Click a point on a map.");
    const recording = await decodeMix(await openModel("cpu"), parts, mix.blend > 0 ? target : undefined, mix);
    return { recording, distancePixels: distanceBetween(parts.source.recording, recording) };
  },
};
