import { initialise, mapValues, withRows, type Parameters } from "@dismouse/engine";
import { createRandom, InputError } from "@dismouse/preprocess";
import type { ModelData } from "../file/model-file.ts";
import { sha256 } from "../file/safetensors.ts";
import type { Stage } from "../preset.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { TrainingConfig } from "./config.ts";
import type { TrainingData } from "./set.ts";

/** The weights that a run has before its first step: the checkpoint's, those of a model to fine-tune, or none. */
export function startingParameters(
  config: TrainingConfig,
  { from, resume }: { from?: ModelData; resume?: Checkpoint },
): Parameters {
  if (resume)
    return Object.fromEntries(Object.entries(resume.tensors).filter(([name]) => !name.startsWith("optimiser.")));
  const changed = from ? changedKeys(from.config, config) : [];
  if (changed.length === 0) return from?.parameters ?? {};
  throw new InputError(
    `The model to fine-tune has another ${changed.join(" and ")}. Leave those settings out, to use the model's.`,
  );
}

/** The weights that a stage trains: the earlier ones where there are any, and new ones elsewhere. */
export function stageParameters(
  { name, losses, rowShapes }: Stage,
  { seed }: TrainingConfig,
  earlier: Parameters,
): Parameters {
  const fresh = initialise(losses, withRows(rowShapes, 1), createRandom(seed, "weights", name).normal);
  return mapValues(fresh, (parameter, key) => earlier[key] ?? parameter);
}

/** The state of a new run, or of the checkpoint if it belongs to these settings and recordings. */
export async function startingState(
  data: TrainingData,
  config: TrainingConfig,
  resume?: Checkpoint,
): Promise<Checkpoint["state"]> {
  const hash = await hashOf(data);
  if (!resume)
    return { config, data: hash, steps: 0, seconds: 0, stage: { index: 0, firstStep: 0, doneBefore: 0 }, history: [] };
  const changed = [
    ...new Set([...changedKeys(resume.state.config, config), ...changedKeys(config, resume.state.config)]),
  ];
  if (resume.state.data !== hash) changed.push("recordings");
  if (changed.length === 0) return structuredClone(resume.state);
  throw new InputError(
    `The checkpoint was made with other ${changed.join(", ")}. Repeat the first command, or start again without --resume.`,
  );
}

function changedKeys(before: Record<string, unknown>, now: Record<string, unknown>): string[] {
  return Object.keys(before).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(now[key]));
}

async function hashOf({ people, unlabelled = [], validation = [] }: TrainingData): Promise<string> {
  const total = (values: Float64Array): number => values.reduce((a, b) => a + b, 0);
  const roles = [people, unlabelled, validation].map((role) =>
    role.map(({ user, t, x, y }) => [user, t.length, total(t), total(x), total(y)]),
  );
  return sha256(new TextEncoder().encode(JSON.stringify(roles)));
}
