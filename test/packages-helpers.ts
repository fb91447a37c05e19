import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { simulate } from "../packages/preprocess/src/index.ts";
import { writeRecordings } from "../packages/preprocess/src/node/index.ts";

export const ROOT = join(import.meta.dirname, "..");

export const readJson = async (...path) => JSON.parse(await readFile(join(...path), "utf8"));

/** Runs a shell command as a user would, without the settings that `npm test` and vitest hand down. */
export async function shell(command, cwd, extraEnv = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_(ENV|PATH)$)/.test(name));
  const env = { ...Object.fromEntries(inherited), ...extraEnv };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { cwd, env, maxBuffer: 1e8 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function emptyProject(folder) {
  await mkdir(folder);
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

/** Writes simulated `logs/` into the folder, and expects the command to report on just those people in `output`. */
export async function expectAnalysis(folder, command = "npx --no dismouse analyse logs/ -o out", output = "out", env) {
  for (const [index, recording] of simulate({ people: 2, sessions: 1, seconds: 12, tasks: ["pointing"] }).entries()) {
    await writeRecordings(join(folder, "logs", `${index}.csv`), [{ ...recording, user: ["ann", "bob"][index] }]);
  }
  await shell(command, folder, env);
  const rows = (await readFile(join(folder, output, "embeddings.csv"), "utf8")).trim().split("\n");
  expect(new Set(rows.map((row) => row.split(",")[0]))).toEqual(new Set(["user", "ann", "bob"]));
  expect(await readFile(join(folder, output, "report.html"), "utf8")).toContain("<svg");
}
