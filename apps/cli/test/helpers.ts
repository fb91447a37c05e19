import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const MAIN = join(import.meta.dirname, "../src/main.ts");

/** Runs the command line from source, as a user would. */
export async function dismouse(
  args: string[],
  { input, cwd, env }: { input?: string | Uint8Array; cwd?: string; env?: Record<string, string> } = {},
) {
  const child = spawn(process.execPath, ["--conditions=dismouse-source", MAIN, ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  // A command that refuses its arguments never reads its input.
  child.stdin.on("error", () => undefined).end(input);
  const closed = new Promise<number | null>((resolve) => child.on("close", resolve));
  const [code, stdout, stderr] = await Promise.all([closed, text(child.stdout), text(child.stderr)]);
  return { code, stdout, stderr };
}

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder that holds the given files until the test file ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dismouse-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
