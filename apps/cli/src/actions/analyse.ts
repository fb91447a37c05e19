import { builtInSample, InputError } from "@dismouse/preprocess";
import { checkWritable, writeFileAtomic, writeTable } from "@dismouse/preprocess/node";
import { analyse, analysisPage, analysisSummary } from "@dismouse/report/analyse";
import { embeddingTable } from "@dismouse/report/embeddings";
import { notice, printJson, progress, readInput } from "@dismouse/terminal/io";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CodesFlags } from "../commands/codes.ts";
import { openModel } from "./load-model.ts";

/** `dismouse analyse` */
export async function writeAnalysis(inputs: string[], flags: CodesFlags & { output: string }): Promise<void> {
  if (flags.output === "-")
    throw new InputError("analyse writes two files, and cannot use standard output. Give -o a folder.");
  const [report, embeddings] = ["report.html", "embeddings.csv"].map((name) => join(flags.output, name));
  await checkWritable(flags.output, { inputs, folder: true });
  for (const path of [report, embeddings].filter(existsSync)) await checkWritable(path, { inputs });
  const simulated = inputs.length === 0;
  if (simulated) notice("No input was given, so this is the built-in sample. Its people are simulated.");
  const recordings = simulated ? builtInSample() : await readInput(inputs, flags);
  await using model = await openModel(flags);
  const analysis = await (async () => {
    using bar = progress("Analysing");
    return await analyse(recordings, model, { seed: flags.seed, onProgress: bar.onProgress });
  })();
  const page = analysisPage(analysis, { simulated });
  await writeTable(embeddings, embeddingTable(analysis.windows, analysis.codes), { ownerOnly: true });
  await writeFileAtomic(report, page, { ownerOnly: true });
  const summary = analysisSummary(analysis);
  for (const warning of summary.warnings) notice(`warning: ${warning}`);
  notice(`Wrote ${report} and ${embeddings}`);
  if (flags.json) printJson({ report, embeddings, simulated, ...summary });
}
