import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { decodeCheckpoint, encodeCheckpoint, type Checkpoint, type LossRow } from "@dismouse/disentangle/train";
import { InputError } from "@dismouse/preprocess";
import { checkWritable, fileError, writeFileAtomic } from "@dismouse/preprocess/node";

const EXTENSION = ".safetensors";

/** The files of one run. */
export interface Outputs {
  model: string;
  checkpoint: string;
  losses: string;
  page: string;
}

export async function checkedOutputs(model: string): Promise<Outputs> {
  if (!model.endsWith(EXTENSION))
    throw new InputError(`${model}: a model file ends in ${EXTENSION}. Use -o ${model}${EXTENSION}.`);
  const stem = model.slice(0, -EXTENSION.length);
  const outputs = {
    model,
    checkpoint: `${stem}.checkpoint`,
    losses: `${stem}.losses.jsonl`,
    page: `${stem}.losses.html`,
  };
  for (const path of Object.values(outputs)) await checkWritable(path);
  return outputs;
}

/** The checkpoint to resume from. A new run never replaces one, since that would lose the run before it. */
export async function checkpointToResume({ checkpoint }: Outputs, resume: boolean): Promise<Checkpoint | undefined> {
  if (!existsSync(checkpoint)) return undefined;
  if (!resume)
    throw new InputError(
      `${checkpoint} holds an unfinished run. Pass --resume to continue it, or delete it to start again.`,
    );
  const bytes = await readFile(checkpoint).catch((error: unknown) => {
    throw fileError(error, "read", checkpoint);
  });
  return decodeCheckpoint(bytes, checkpoint);
}

export async function saveCheckpoint(outputs: Outputs, checkpoint: Checkpoint): Promise<void> {
  // Its classifier heads describe the training people.
  await writeFileAtomic(outputs.checkpoint, await encodeCheckpoint(checkpoint), { ownerOnly: true });
  await saveLosses(outputs, checkpoint.state.history);
}

export function saveLosses({ losses }: Outputs, history: LossRow[]): Promise<void> {
  return writeFileAtomic(
    losses,
    history.map(({ step, ...values }) => `${JSON.stringify({ step, ...values })}\n`).join(""),
  );
}
