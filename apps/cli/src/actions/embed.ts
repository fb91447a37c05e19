import { embeddingTables } from "@dismouse/report/embeddings";
import { checkOutput, emitTable, progress, readInput } from "@dismouse/terminal/io";
import type { CodesFlags } from "../commands/codes.ts";
import { openModel } from "./load-model.ts";

/** `dismouse embed` */
export async function embed(inputs: string[], flags: CodesFlags): Promise<void> {
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  await using model = await openModel(flags);
  using bar = progress("Embedding");
  await emitTable(embeddingTables(recordings, model, bar), flags, { ownerOnly: true });
}
