import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { fileError, protectInput } from "@dismouse/preprocess/node";
import { Model, type ModelOptions } from "../model.ts";

/** Where the model that ships with the package lies. */
export const PRETRAINED_PATH = fileURLToPath(new URL("../../model/default.safetensors", import.meta.url));

/** Opens the model that ships with the package. */
export function loadPretrained(options?: ModelOptions): Promise<Model> {
  return loadModel(PRETRAINED_PATH, options);
}

/** Opens a model file. */
export async function loadModel(path: string, options?: ModelOptions): Promise<Model> {
  return Model.open(await readStored(path), { ...options, name: path });
}

/** The bytes of a stored file, which the writers then refuse to replace. */
export async function readStored(path: string): Promise<Uint8Array> {
  try {
    const bytes = await readFile(path);
    await protectInput(path);
    return bytes;
  } catch (error) {
    throw fileError(error, "read", path);
  }
}
