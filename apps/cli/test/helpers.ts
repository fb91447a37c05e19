import { spawn } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export { folderOf as scratch } from "../../../packages/preprocess/test/logs-helpers.ts";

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
