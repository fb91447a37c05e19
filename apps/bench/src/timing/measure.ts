import { spawn } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** What a process took. */
export interface Measurement {
  seconds: number;
  cpuSeconds: number;
  peakBytes: number;
  stdout: string;
}

/** A module that runs as this one does: from source, or built. */
export function moduleAt(path: string): string {
  const extension = extname(import.meta.url);
  const inFolder = path.replace("*", extension === ".ts" ? "src" : "dist");
  return fileURLToPath(new URL(inFolder + extension, import.meta.url));
}

/** Runs Node with some arguments. Gives nothing if that outlasts the limit. */
export async function measure(args: string[], cwd: string, limitSeconds = 0): Promise<Measurement | undefined> {
  const startMs = performance.now();
  const child = spawn(process.execPath, [...process.execArgv, "--import", moduleAt("usage"), ...args], {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: Math.ceil(1000 * limitSeconds),
  });
  const outputs = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  await once(child, "close");
  const seconds = (performance.now() - startMs) / 1000;
  const [stdout, stderr, usage] = await outputs;
  if (child.killed) return undefined;
  if (child.exitCode !== 0) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage) as NodeJS.ResourceUsage;
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: 1024 * maxRSS, stdout };
}
