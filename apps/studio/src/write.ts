import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@dismouse/preprocess";
import { checkWritable, writeFileAtomic } from "@dismouse/preprocess/node";
import { MODEL_NAME, readModel, SITE_PATH, type SiteOptions } from "./site.ts";

/** Writes the page and the model as static files. The folder must be new, empty, or an earlier copy of the studio. */
export async function writeStudio(folder: string, { model, site = SITE_PATH }: SiteOptions = {}): Promise<void> {
  await checkWritable(folder, { folder: true });
  const present = existsSync(folder) ? await readdir(folder) : [];
  if (present.length > 0 && !present.includes("studio-worker.js")) {
    throw new InputError(`Cannot write into ${folder}: it holds other files. Give a new or empty folder.`);
  }
  await writeFileAtomic(join(folder, MODEL_NAME), await readModel(model));
  for (const name of await readdir(site)) await writeFileAtomic(join(folder, name), await readFile(join(site, name)));
}
