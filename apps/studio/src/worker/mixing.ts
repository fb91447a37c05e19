import { blendParts, guidanceAt, perturb, type NoiseLevels } from "@dismouse/augment";
import type { Model, Parts } from "@dismouse/disentangle";
import { InputError, simulate, toWindows, type JobOptions, type Recording } from "@dismouse/preprocess";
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
const DRAFT_STEPS = 4;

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
  job?: JobOptions & { steps?: number },
): Promise<Recording> {
  const blended = target ? blendParts(parts, target, blend) : parts;
  return model.decode(perturb(blended, noise, seed), { seed, guidance: guidanceAt(target ? blend : 0), ...job });
}

// Each size of batch is compiled when it is first met, which would otherwise stall a slider.
async function compileAhead(model: Model): Promise<void> {
  const [brief] = simulate({ people: 1, sessions: 1, seconds: 2, tasks: ["pointing"] });
  const bent = perturb(await model.encode(brief, { steps: 2 }), { nonuser: 1 });
  await model.decode(bent, { steps: 2 });
  const plain = { ...bent, nonuser: bent.source.nonuser };
  for (const copies of [2, 4, 8]) await model.decode(new Array<Parts>(copies).fill(plain), { steps: 2 });
}

let parts: Parts | undefined;
let target: Float32Array | undefined;

/**
 * Keeps one window's parts, so that a slider costs one decoding. It stays on the CPU, because a window is too small to
 * repay the GPU's cost for each step.
 */
export const mixer = {
  async encode(window: Recording): Promise<void> {
    const model = await openModel("cpu");
    if (!parts) await compileAhead(model);
    parts = await model.encode(window);
  },

  async aimAt(recordings: readonly Recording[]): Promise<void> {
    target = await mannerOf(await openModel("cpu"), recordings);
  },

  async decode(mix: Mix, isDraft: boolean): Promise<Mixed> {
    if (!parts) throw new InputError("No window is chosen. Click a point on a map.");
    const recording = await decodeMix(
      await openModel("cpu"),
      parts,
      mix.blend > 0 ? target : undefined,
      mix,
      isDraft ? { steps: DRAFT_STEPS } : {},
    );
    return { recording, distancePixels: distanceBetween(parts.source.recording, recording) };
  },
};
