import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const main = join(import.meta.dirname, "../src/main.ts");

/** A temporary folder for one test file. */
export const folder = mkdtempSync(join(tmpdir(), "dismouse-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the benchmark from source on a data folder, with its cache in the temporary one. */
export function bench(data, ...args) {
  const options = { cwd: folder, env: { ...process.env, DISMOUSE_DATA: data }, maxBuffer: 1e8 };
  return new Promise((resolve) => {
    execFile(process.execPath, ["--conditions=dismouse-source", main, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
