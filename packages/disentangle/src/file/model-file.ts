import type { Parameters } from "@dismouse/engine";
import * as z from "zod";
import { modelConfigSchema, type ModelConfig } from "../config.ts";
import { decodeTensors, encodeTensors, type FileKind } from "./safetensors.ts";

/** How a model was trained. It names no person and no path. */
export interface Provenance {
  /** The whole training config. */
  config: Record<string, unknown>;
  steps: number;
  seconds: number;
  device: string;
  people: number;
  events: number;
  /** The id of the model that this one was fine-tuned from. */
  from?: string;
}

/** What a model file holds. */
export interface ModelData {
  config: ModelConfig;
  provenance: Provenance;
  parameters: Parameters;
}

const MODEL_FILE: FileKind<Omit<ModelData, "parameters">> = {
  format: "DisMouse model",
  version: 1,
  schema: z.object({
    config: modelConfigSchema,
    provenance: z.object({
      config: z.record(z.string(), z.unknown()),
      steps: z.int(),
      seconds: z.number(),
      device: z.string(),
      people: z.int(),
      events: z.int(),
      from: z.string().optional(),
    }),
  }),
  remedy: "Copy the file again, or make a new one with dismouse-train.",
};

/** The bytes of a model file. The classifier heads, which belong to the training people, are left out. */
export function encodeModelFile({ parameters, ...metadata }: ModelData): Promise<Uint8Array> {
  const kept = Object.entries(parameters).filter(([name]) => !name.startsWith("heads."));
  return encodeTensors(MODEL_FILE, Object.fromEntries(kept), metadata);
}

/** Reads and checks a model file. `name` stands in errors. */
export async function decodeModelFile(bytes: Uint8Array, name: string): Promise<ModelData & { id: string }> {
  const { tensors, metadata, hash } = await decodeTensors(MODEL_FILE, bytes, name);
  return { ...metadata, parameters: tensors, id: hash };
}
