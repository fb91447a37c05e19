import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { decodeModelFile, encodeModelFile } from "@dismouse/disentangle";
import { readStored } from "@dismouse/disentangle/node";
import { train, type TrainingData } from "@dismouse/disentangle/train";
import { createEngine, DivergenceError, WorkerError, type Device } from "@dismouse/engine";
import { InputError } from "@dismouse/preprocess";
import { writeFileAtomic } from "@dismouse/preprocess/node";
import { notice, printJson, progress, readInput } from "@dismouse/terminal/io";
import { checkedOutputs, checkpointToResume, saveCheckpoint, saveLosses, type Outputs } from "./outputs.ts";
import { readSettings, ROLES, type TrainFlags } from "./settings.ts";

const PROGRESS_TICKS = 1000;
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

export async function runTraining(paths: string[], flags: TrainFlags): Promise<void> {
  const from = flags.model ? await decodeModelFile(await readStored(flags.model), flags.model) : undefined;
  const { config, inputs } = await readSettings(paths, flags, from?.config);
  const outputs = await checkedOutputs(flags.output);
  const resume = await checkpointToResume(outputs, flags.resume ?? false);
  if (flags.resume)
    notice(
      resume
        ? `Resuming after step ${resume.state.steps}.`
        : "There is no checkpoint yet; starting from the beginning.",
    );
  await using engine = await createEngine({
    mode: "training",
    device: flags.device as Device | undefined,
    threads: flags.threads,
  });
  notice(`Device: ${engine.device}`);

  const data: TrainingData = { people: [] };
  for (const role of ROLES) if (inputs[role].length > 0) data[role] = await readInput(inputs[role], flags);

  const stop = new AbortController();
  // The first signal saves before stopping; a second one does not wait.
  for (const [name, code] of Object.entries(EXIT_CODES))
    process.on(name, () => (stop.signal.aborted ? process.exit(code) : stop.abort(code)));
  try {
    using bar = progress("Training");
    const { history, ...model } = await train(data, config, {
      engine,
      from,
      resume,
      signal: stop.signal,
      spentSeconds: process.uptime(),
      checkpointSeconds: flags.checkpointSeconds,
      onStep: ({ done }) => bar.onProgress(Math.floor(done * PROGRESS_TICKS), PROGRESS_TICKS),
      onCheckpoint: (checkpoint) => saveCheckpoint(outputs, checkpoint),
    });
    await writeFileAtomic(outputs.model, await encodeModelFile(model));
    await saveLosses(outputs, history);
    const { lossCurvesPage } = await import("@dismouse/report/loss-curves");
    await writeFileAtomic(outputs.page, lossCurvesPage(history));
    await rm(outputs.checkpoint, { force: true });
    const { steps, seconds, people } = model.provenance;
    notice(
      `Wrote ${outputs.model} after ${steps} steps on ${people} people, in ${Math.round(seconds)} s. Loss curves: ${outputs.page}`,
    );
    if (flags.json) printJson({ output: outputs.model, ...model.provenance });
  } catch (error) {
    explainStop(error, stop.signal, outputs);
  }
}

function explainStop(error: unknown, signal: AbortSignal, outputs: Outputs): void {
  const kept = existsSync(outputs.checkpoint) ? ` The last good checkpoint is ${outputs.checkpoint}.` : "";
  if (signal.aborted && error === signal.reason) {
    notice(`Stopped.${kept} Repeat the command with --resume to go on.`);
    process.exitCode = signal.reason as number;
  } else if (error instanceof DivergenceError)
    throw new InputError(`${error.message}${kept} Start again with a lower learningRate in --config.`);
  else if (error instanceof WorkerError)
    throw new InputError(
      `${error.message}${kept} Repeat the command with --resume, and with fewer --threads if memory is short.`,
    );
  else if (error instanceof InputError) throw new InputError(`${error.message}${kept}`);
  else throw error;
}
