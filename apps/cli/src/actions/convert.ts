import type { Recording } from "@dismouse/preprocess";
import type { InputFlags, OutputFlags } from "@dismouse/terminal";
import { checkOutput, emitRecordings, progress, readInput } from "@dismouse/terminal/io";

/** `dismouse convert` */
export async function convert(inputs: string[], flags: InputFlags & OutputFlags): Promise<void> {
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  using bar = progress("Writing");
  function* counting(): Generator<Recording> {
    for (const [index, recording] of recordings.entries()) {
      if (flags.output) bar.onProgress(index, recordings.length);
      yield recording;
    }
  }
  await emitRecordings(counting(), flags, { like: recordings });
}
