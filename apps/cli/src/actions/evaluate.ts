import { statSync } from "node:fs";
import type { Model } from "@dismouse/disentangle";
import { InputError, NotALog } from "@dismouse/preprocess";
import { checkWritable, keepStdin, readTable, writeFileAtomic } from "@dismouse/preprocess/node";
import * as report from "@dismouse/report/evaluate";
import type { InputFlags, ModelFlags, OutputFlags } from "@dismouse/terminal";
import { checkOutput, emitTable, notice, progress, readInput } from "@dismouse/terminal/io";

export interface EvaluateFlags extends InputFlags, OutputFlags, ModelFlags, report.EvaluateOptions {
  subject?: string;
  feature?: string[];
}

export async function run(inputs: string[], flags: EvaluateFlags): Promise<void> {
  const pagePath = flags.output?.toLowerCase().endsWith(".html") ? flags.output : undefined;
  await (pagePath ? checkWritable(pagePath, { inputs }) : checkOutput(flags, inputs));
  await using opened = new AsyncDisposableStack();
  const model = async (): Promise<Model> => opened.use(await (await import("./load-model.ts")).openModel(flags));
  const examples = await readExamples(inputs, flags, model);
  const bar = opened.use(progress("Evaluating"));
  const evaluation = await report.evaluate(examples, { ...flags, onProgress: bar.onProgress });
  await opened.disposeAsync();
  report.summariseEvaluation(evaluation).forEach((line) => notice(line));
  if (pagePath) await writeFileAtomic(pagePath, report.evaluationPage(evaluation), { ownerOnly: true });
  if (!pagePath || flags.json) await emitTable(report.evaluationTable(evaluation), pagePath ? { json: true } : flags);
}

async function readExamples(
  inputs: string[],
  flags: EvaluateFlags,
  model: () => Promise<Model>,
): Promise<report.Examples> {
  const { subject, feature: features, encoding } = flags;
  const isOneFile = inputs.length === 1 && !statSync(inputs[0], { throwIfNoEntry: false })?.isDirectory();
  const readAsTable = async (): Promise<report.Examples> => {
    if (flags.labels)
      throw new InputError(`--labels joins labels to logs, but ${inputs[0]} is a table. Add them to it as columns.`);
    return report.examplesFromTable(await readTable(inputs[0], { encoding, text: subject ? [subject] : [] }), {
      subject,
      features,
    });
  };
  if (subject || features) {
    if (!isOneFile)
      throw new InputError("--subject and --feature are for one table of features. For logs, use --columns user=COL.");
    return readAsTable();
  }
  if (isOneFile && inputs[0] === "-") await keepStdin();
  try {
    return report.examplesFromLogs(await readInput(inputs, flags), model);
  } catch (error) {
    if (!(error instanceof NotALog && isOneFile)) throw error;
    notice(
      `${inputs[0] === "-" ? "Standard input" : inputs[0]} holds no mouse log, so it is read as a table of features.`,
    );
    return readAsTable();
  }
}
