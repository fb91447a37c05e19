import { parseLogs, type Logs } from "../io/logs.ts";
import type { ReadOptions } from "../io/options.ts";
import type { Recording } from "../recording.ts";
import { listFiles, protect } from "./files.ts";

/** Settings of {@link readLogs}. */
export interface ReadFileOptions extends ReadOptions {
  /** The path of a table of labels to join, or of several. */
  labels?: string | string[];
  /** The path of a data-set file. Options given beside it win. */
  dataset?: string;
}

/** Reads files, folders or `-` (standard input), with the account of what was decided, dropped and skipped. */
export async function readLogs(inputs: string | readonly string[], options: ReadFileOptions = {}): Promise<Logs> {
  const logs = await parseLogs(await listFiles([inputs].flat()), options);
  for (const { name } of logs.files) await protect(name);
  return logs;
}

/** The recordings of {@link readLogs}, in natural order of person, then session. */
export async function readRecordings(
  inputs: string | readonly string[],
  options?: ReadFileOptions,
): Promise<Recording[]> {
  return (await readLogs(inputs, options)).recordings;
}
