import { fileURLToPath } from "node:url";
import { decodeModelFile } from "@dismouse/disentangle";
import { PRETRAINED_PATH, readStored } from "@dismouse/disentangle/node";

/** What the studio is made of. */
export interface SiteOptions {
  /** The path of a model file. Default: the shipped model. */
  model?: string;
  /** The folder of the built page. Default: the one in this package. */
  site?: string;
}

export const SITE_PATH = fileURLToPath(new URL("../dist/site/", import.meta.url));
export const MODEL_NAME = "model.safetensors";

/** Checked here, so that a wrong file is refused in the terminal and never served. */
export async function readModel(path: string = PRETRAINED_PATH): Promise<Uint8Array> {
  const bytes = await readStored(path);
  await decodeModelFile(bytes, path);
  return bytes;
}
