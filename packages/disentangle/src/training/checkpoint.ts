import type { Parameters } from "@dismouse/engine";
import * as z from "zod";
import { decodeTensors, encodeTensors, type FileKind } from "../file/safetensors.ts";

/** Mean losses over the steps up to `step`, or a validation at that step, whose names start with `validation_`. */
export type LossRow = { step: number } & Record<string, number>;

const stateSchema = z.object({
  config: z.record(z.string(), z.unknown()),
  /** A hash of the recordings, so that a run cannot resume on other data. */
  data: z.string(),
  steps: z.int(),
  seconds: z.number(),
  history: z.array(z.object({ step: z.int() }).catchall(z.number())),
  stage: z.object({ index: z.int(), firstStep: z.int(), doneBefore: z.number(), bestScore: z.number().optional() }),
  from: z.string().optional(),
});

/**
 * All that a run needs to go on: the weights from before this stage by name, and the stage's own as `optimiser.weights`,
 * `.mean`, `.variance` and `.best`. Random numbers depend on the seed and the step alone, so they need no state.
 */
export interface Checkpoint {
  state: z.infer<typeof stateSchema>;
  tensors: Parameters;
}

const CHECKPOINT_FILE: FileKind<Checkpoint["state"]> = {
  format: "DisMouse checkpoint",
  version: 1,
  schema: stateSchema,
  remedy: "Restore the file, or start again without --resume.",
};

/** The bytes of a checkpoint file. */
export function encodeCheckpoint({ state, tensors }: Checkpoint): Promise<Uint8Array> {
  return encodeTensors(CHECKPOINT_FILE, tensors, state);
}

/** Reads and checks a checkpoint file. `name` stands in errors. */
export async function decodeCheckpoint(bytes: Uint8Array, name: string): Promise<Checkpoint> {
  const { tensors, metadata } = await decodeTensors(CHECKPOINT_FILE, bytes, name);
  return { state: metadata, tensors };
}
