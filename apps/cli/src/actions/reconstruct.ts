import type { Recording } from "@dismouse/preprocess";
import { checkOutput, emitRecordings, progress, readInput } from "@dismouse/terminal/io";
import type { CodesFlags } from "../commands/codes.ts";
import { openModel } from "./load-model.ts";

/** `dismouse reconstruct` */
export async function reconstruct(inputs: string[], flags: CodesFlags): Promise<void> {
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  await using model = await openModel(flags);
  using bar = progress("Reconstructing");
  async function* decoded(): AsyncGenerator<Recording> {
    for (const [index, recording] of recordings.entries()) {
      bar.onProgress(index, recordings.length);
      yield await model.decode(await model.encode(recording));
    }
  }
  await emitRecordings(decoded(), flags, { like: recordings, ownerOnly: true });
}
