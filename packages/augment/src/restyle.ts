import type { Parts } from "@dismouse/disentangle";
import { InputError, rowOf, type JobOptions, type Matrix, type Recording } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { batches, checkRange, listOf, stages, workOf, type Generative, type SeededOptions } from "./job.ts";

/** A way of moving: a sample of it, or its E_user from `model.manner`. */
export type Manner = Recording | readonly Recording[] | Float32Array;

/** Settings of {@link restyle}. */
export interface RestyleOptions extends SeededOptions {
  /** The manner to move in. */
  like: Manner;
  /** From 0 (the source's own manner) to 1 (that of `like`). Default 1. */
  blend?: number;
  /** Above 1 exaggerates the manner. Default 2. */
  guidance?: number;
  /** Keep the source's fine detail, as the paper does. It keeps traces of the source, and takes longer. */
  keepDetail?: boolean;
}

export const GUIDANCE = 2;

const SPANS_PER_LEG = 3;
// Standardising acts as if this many typical legs came first, so that a trial of three legs keeps its hesitations.
const PRIOR_LEGS = 8;

/** The same routes and clicks in another person's manner (DisMouse, section 5.2). Ids and labels stay as they are. */
export function restyle(
  model: Generative,
  input: Recording | readonly Recording[],
  options: RestyleOptions,
): Promise<Recording[]> {
  return Array.fromAsync(restyleStream(model, input, options));
}

/** {@link restyle}, holding only a few results at a time. */
export async function* restyleStream(
  model: Generative,
  input: Recording | readonly Recording[],
  { like, blend = 1, guidance = GUIDANCE, keepDetail = false, seed = 0, ...job }: RestyleOptions,
): AsyncGenerator<Recording> {
  checkRange("blend", blend, 0, 1);
  checkRange("guidance", guidance, 0, 10);
  const [recordings, target] = [listOf(input), await codeOf(model, like, job)];
  const stage = stages(job, sum(recordings, workOf) * (keepDetail ? 2 : 1));
  let round = 0;
  for (const batch of batches(recordings, workOf)) {
    const work = sum(batch, workOf);
    const encoded = await model.encode(batch, { invert: keepDetail, ...stage(keepDetail ? work : 0) });
    const changed = encoded.map((parts) => blendParts(parts, target, blend));
    yield* await model.decode(changed, {
      seed: `${seed}/${++round}`,
      guidance: guidanceAt(blend, guidance),
      ...stage(work),
    });
  }
}

/** What {@link restyle} does to encoded parts. Decode them with {@link guidanceAt}. */
export function blendParts(parts: Parts, target: Float32Array, blend: number): Parts {
  return {
    ...parts,
    user: towards(parts.user, target, blend),
    chance: { ...parts.chance, timing: parts.chance.timing && withoutTempo(parts.chance.timing, blend) },
  };
}

/** Guidance grows with the blend, so that a blend of 0 is a reconstruction. */
export function guidanceAt(blend: number, guidance: number = GUIDANCE): number {
  return 1 + blend * (guidance - 1);
}

export async function codeOf(model: Generative, like: Manner, { signal }: JobOptions): Promise<Float32Array> {
  return like instanceof Float32Array ? like : model.manner(like, { signal });
}

/** Moves each row part of the way to a code. Its length is blended too, since a mean of two directions is short. */
export function towards(own: Matrix<Float32Array>, target: Float32Array, share: number): Matrix<Float32Array> {
  if (target.length !== own.columns || !target.every(Number.isFinite)) {
    throw new InputError(
      `like is not an E_user of ${own.columns} finite numbers. Pass recordings, or the result of model.manner.`,
    );
  }
  const blended = {
    ...own,
    values: own.values.map((value, i) => (1 - share) * value + share * target[i % own.columns]),
  };
  for (let row = 0; row < own.rows; row++) {
    const code = rowOf(blended, row);
    const length = (1 - share) * Math.hypot(...rowOf(own, row)) + share * Math.hypot(...target);
    const scale = length / (Math.hypot(...code) || 1);
    code.forEach((value, i) => (code[i] = value * scale));
  }
  return blended;
}

// Whatever of the source's tempo E_user missed shows as an offset in the residuals, a different one for each span.
function withoutTempo(timing: Float32Array, share: number): Float32Array {
  const moments = Array.from({ length: SPANS_PER_LEG }, (_, span) => {
    const own = timing.filter((_value, i) => i % SPANS_PER_LEG === span);
    const centre = sum(own) / (own.length + PRIOR_LEGS);
    const variance = (sum(own, (value) => (value - centre) ** 2) + PRIOR_LEGS) / (own.length + PRIOR_LEGS);
    return { centre, deviation: Math.sqrt(variance) };
  });
  return timing.map((value, i) => {
    const { centre, deviation } = moments[i % SPANS_PER_LEG];
    return (1 - share) * value + (share * (value - centre)) / deviation;
  });
}
