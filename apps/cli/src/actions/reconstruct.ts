import { reconstructAll } from "@dismouse/report/reconstruct";
import { checkOutput, emitRecordings, progress, readInput } from "@dismouse/terminal/io";
import type { CodesFlags } from "../commands/codes.ts";
import { openModel } from "./load-model.ts";

/** `dismouse reconstruct` */
export async function reconstruct(inputs: string[], flags: CodesFlags): Promise<void> {
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  await using model = await openModel(flags);
  using bar = progress("Reconstructing");
  const decoded = reconstructAll(recordings, model, { seed: flags.seed, onProgress: bar.onProgress });
  await emitRecordings(decoded, flags, { like: recordings, ownerOnly: true });
}
