import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { InputError } from "../errors.ts";
import { parseFile } from "../io/log-file.ts";
import { parseLogs, parseLogsWith, type Logs, type ParseOptions } from "../io/logs.ts";
import type { LogFile } from "../io/options.ts";
import type { FileParser } from "../io/parse-all.ts";
import { NotALog } from "../io/report.ts";
import { sizeOf } from "../io/sheets/text.ts";
import type { Outcome, Task } from "./parse-worker.ts";

// A thread takes about as long to start as this much takes to read, and holds about 100 MB.
const BYTES_FOR_A_THREAD = 8_000_000;
const MAX_WORKERS = 3;

/** Parses logs on this thread, with worker threads beside it if there are many bytes in several files. */
export async function parseInParallel(files: LogFile[], options: ParseOptions): Promise<Logs> {
  const sizes = files.map(sizeOf).sort((a, b) => b - a);
  const besideLargest = sizes.slice(1).reduce((sum, size) => sum + size, 0);
  const workers = Math.min(MAX_WORKERS, availableParallelism() - 1, Math.floor(besideLargest / BYTES_FOR_A_THREAD));
  if (workers < 1) return parseLogs(files, options);

  const { Tinypool } = await import("tinypool");
  const filename = new URL(`parse-worker${extname(import.meta.url)}`, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: workers, maxThreads: workers, concurrentTasksPerWorker: 2 });
  const onWorker: FileParser = async (file, settings) => {
    if (sizeOf(file) === 0) return parseFile(file, settings);
    const plain = { ...settings, onProgress: undefined, signal: undefined, labelFiles: undefined };
    const outcome = (await pool.run({ name: file.name, options: plain } satisfies Task)) as Outcome;
    if ("parsed" in outcome) return { ...outcome.parsed, file };
    throw "reason" in outcome
      ? new NotALog(file.name, outcome.reason, outcome.remedy)
      : new InputError(outcome.message);
  };
  try {
    // Each worker has a second file waiting, so it is not idle while this thread is busy with its own.
    return await parseLogsWith([parseFile, ...new Array<FileParser>(2 * workers).fill(onWorker)], files, options);
  } finally {
    await pool.destroy();
  }
}
