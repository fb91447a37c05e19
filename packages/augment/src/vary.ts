import type { Parts } from "@dismouse/disentangle";
import { createRandom, type Random, type Recording } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { asCopy, copyNumbers, type CopyOptions } from "./copies.ts";
import { batches, checkRange, listOf, stages, workOf, type Generative } from "./job.ts";

/** Settings of {@link vary}. */
export interface VaryOptions extends CopyOptions {
  /** How much of the fine detail is new, from 0 (a reconstruction) to 1. Default 1. */
  strength?: number;
  /** The same for the timing of movements, pauses and clicks. Default 0: every click keeps its time. */
  timingStrength?: number;
}

/** Variations with the same route and manner, made by adding noise to x_T (DisMouse, section 5.3). */
export function vary(
  model: Generative,
  input: Recording | readonly Recording[],
  options?: VaryOptions,
): Promise<Recording[]> {
  return Array.fromAsync(varyStream(model, input, options));
}

/** {@link vary}, holding only a few variations at a time. Each recording's variations come together. */
export async function* varyStream(
  model: Generative,
  input: Recording | readonly Recording[],
  { count, strength = 1, timingStrength = 0, seed = 0, ...job }: VaryOptions = {},
): AsyncGenerator<Recording> {
  checkRange("strength", strength, 0, 1);
  checkRange("timingStrength", timingStrength, 0, 1);
  const [recordings, copies, invert] = [listOf(input), copyNumbers(count), strength < 1];
  const stage = stages(job, sum(recordings, workOf) * (copies.length + Number(invert)));
  let round = 0;
  for (const batch of batches(recordings, workOf)) {
    const encoded = await model.encode(batch, { invert, ...stage(invert ? sum(batch, workOf) : 0) });
    const orders = encoded.values().flatMap((parts) => copies.map((copy) => ({ parts, copy })));
    const work = ({ parts }: { parts: Parts }): number => workOf(parts.source.recording);
    for (const some of batches(orders, work)) {
      const random = createRandom(seed, "vary", ++round);
      const noisy = some.map(({ parts }) => {
        const { noise, timing } = parts.chance;
        return {
          ...parts,
          chance: { noise: withNoise(noise, strength, random), timing: withNoise(timing, timingStrength, random) },
        };
      });
      const decoded = await model.decode(noisy, { seed: `${seed}/${round}`, ...stage(sum(some, work)) });
      yield* decoded.map((recording, i) => asCopy(recording, some[i].copy));
    }
  }
}

// The variance stays 1: the decoder has never seen a wider x_T, and would turn it into tremor.
function withNoise(own: Float32Array | undefined, strength: number, random: Random): Float32Array | undefined {
  if (strength === 0) return own;
  const kept = Math.sqrt(1 - strength ** 2);
  return own?.map((value) => kept * value + strength * random.normal());
}
