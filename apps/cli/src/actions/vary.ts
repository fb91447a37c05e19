import { augmentStream, varyStream } from "@dismouse/augment";
import { InputError } from "@dismouse/preprocess";
import { checkOutput, emitRecordings, progress, readInput } from "@dismouse/terminal/io";
import type { VaryFlags } from "../commands/generate.ts";

/** `dismouse vary` */
export async function writeVariations(inputs: string[], flags: VaryFlags): Promise<void> {
  const { method, count, strength, timingStrength, seed } = flags;
  if (method !== "diffusion" && timingStrength !== undefined) {
    throw new InputError(`--timing-strength has no meaning for ${method}. Leave it out, or use --method diffusion.`);
  }
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  await using model = method === "diffusion" ? await (await import("./load-model.ts")).openModel(flags) : undefined;
  using bar = progress("Varying");
  const options = { count, strength, seed, onProgress: bar.onProgress };
  const variations =
    method === "diffusion"
      ? model && varyStream(model, recordings, { ...options, timingStrength })
      : augmentStream(recordings, { ...options, method });
  await emitRecordings(variations ?? [], flags, { like: recordings, ownerOnly: true });
}
