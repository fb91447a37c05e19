import { notice, printJson } from "@dismouse/terminal/io";
import { Bench, type BenchOptions } from "./harness/bench.ts";
import { choose, runExperiments, type Sheet } from "./harness/experiment.ts";
import { KURIC } from "./kuric/index.ts";
import { checkDocumentPath, provenance, toMarkdown, writeDocument } from "./output/document.ts";
import { runQuality, shuffledLabels } from "./quality/index.ts";
import { TABLES } from "./tables/index.ts";

/** The options of every command that runs experiments. */
export interface Flags extends BenchOptions {
  only?: string;
  json?: boolean;
  output?: string;
}

export async function quality(flags: Flags): Promise<void> {
  await publish(flags, "Quality", async (bench) => {
    const { results, sheets } = await runQuality(bench, flags.only);
    return { sheets, json: results, model: await bench.modelHash() };
  });
}

export async function kuric(flags: Flags): Promise<void> {
  await publish(flags, "Kuric et al.'s experiments", async (bench) => ({
    sheets: await runExperiments(bench, choose(KURIC, flags.only)),
  }));
}

export async function dismouse(flags: Flags): Promise<void> {
  await publish(flags, "DisMouse's experiments", async (bench) => ({
    sheets: await runExperiments(bench, choose(TABLES, flags.only)),
    model: await bench.modelHash(),
  }));
}

export async function results(flags: Flags): Promise<void> {
  await publish(flags, "Results", async (bench) => ({
    sheets: [
      ...(await runQuality(bench)).sheets,
      ...(await runExperiments(bench, [shuffledLabels, ...TABLES, ...KURIC])),
    ],
    model: await bench.modelHash(),
  }));
}

async function publish(
  flags: Flags,
  title: string,
  run: (bench: Bench) => Promise<{ sheets: Sheet[]; json?: unknown; model?: string }>,
): Promise<void> {
  if (flags.output) await checkDocumentPath(flags.output);
  await using bench = new Bench(flags);
  const { sheets, json = sheets, model } = await run(bench);
  const lead = [
    provenance(),
    model && `The model's SHA-256 starts with \`${model}\`.`,
    "Brackets hold 95% intervals from resampling people.",
    flags.people === "validation" && "These are the validation people and data.",
    flags.quick && "This quick run used smaller samples.",
    flags.shuffleLabels && "The labels were shuffled, so every score should be no better than chance.",
  ];
  const results = { title, lead: lead.filter(Boolean).join(" "), sheets };
  if (flags.output) {
    await writeDocument(flags.output, results);
    notice(`Wrote ${flags.output}`);
  }
  if (flags.json) printJson(json);
  else if (!flags.output) process.stdout.write(toMarkdown(results));
}
