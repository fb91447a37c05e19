import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { writeFileAtomic } from "@dismouse/preprocess/node";

/** Raise it when a protocol, a learner or a feature changes what a finished part would hold. */
const CACHE_VERSION = 4;

/** A short hash of some bytes or text. */
export function hashOf(...parts: (string | Uint8Array)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

/** Changes when a file at or under the path is added, removed or written. */
export function fingerprintOf(path: string): string {
  const files = statSync(path).isDirectory() ? filesUnder(path) : [path];
  return hashOf(...files.map((file) => `${file} ${statSync(file).size} ${statSync(file).mtimeMs}`));
}

/** Changes with the code that runs a model, since the same file then gives other results. */
export function modelCodeHash(): string {
  const folders = ["augment", "ddim", "disentangle", "engine"].map((name) =>
    dirname(fileURLToPath(import.meta.resolve(`@dismouse/${name}`))),
  );
  return hashOf(...[...folders, dirname(import.meta.dirname)].flatMap(filesUnder).map((file) => readFileSync(file)));
}

/** The value stored under a key, or else the computed one, which is then stored. */
export async function remember<Value>(
  { cache, fresh }: { cache: string; fresh?: boolean },
  key: unknown[],
  compute: () => Promise<Value>,
): Promise<Value> {
  const path = join(cache, `${hashOf(JSON.stringify([CACHE_VERSION, ...key]))}.bin`);
  if (!fresh && existsSync(path)) return deserialize(readFileSync(path)) as Value;
  const value = await compute();
  await writeFileAtomic(path, serialize(value), { ownerOnly: true });
  return value;
}

function filesUnder(folder: string): string[] {
  const entries = globSync("**/*", { cwd: folder, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => join(entry.parentPath, entry.name)).sort();
}
