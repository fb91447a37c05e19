import type { Logs, Recording, TablePieces } from "@dismouse/preprocess";
import {
  checkWritable,
  formatOfPath,
  readLogs,
  writeRecordings,
  writeTable,
  type WriteOptions,
  type WriteRecordingsOptions,
} from "@dismouse/preprocess/node";
import { notice, printJson } from "./notice.ts";
import type { InputFlags, OutputFlags } from "./options.ts";
import { progress } from "./progress.ts";

export * from "./notice.ts";
export * from "./progress.ts";

/** Reads INPUT under a progress bar, and prints nothing else. */
export async function readInputLogs(inputs: string | readonly string[], flags: InputFlags): Promise<Logs> {
  const { format, columns, timeUnit, units, screen, labels, dataset, encoding, skipBadRows, cpi, sensitivity, ecpi } =
    flags;
  const options = { format, columns, timeUnit, units, screen, labels, dataset, encoding, skipBadRows };
  using bar = progress("Reading");
  return await readLogs(inputs, { ...options, mouse: { cpi, sensitivity, ecpi }, onProgress: bar.onProgress });
}

/** Reads INPUT, and prints what was skipped, dropped and repaired to standard error. */
export async function readInput(inputs: string | readonly string[], flags: InputFlags): Promise<Recording[]> {
  const { recordings, notices } = await readInputLogs(inputs, flags);
  notices.forEach((text) => notice(text));
  return recordings;
}

/** Refuses, before any work, an `-o` for a table or recordings that has no known format or cannot be written. */
export async function checkOutput({ output }: OutputFlags, inputs: string | readonly string[] = []): Promise<void> {
  if (output === undefined || output === "-") return;
  await checkWritable(output, { inputs: [inputs].flat() });
  formatOfPath(output);
}

/** Writes a table to `-o`, or to standard output as CSV, or as a JSON array with `--json`. */
export async function emitTable(table: TablePieces, flags: OutputFlags, options: WriteOptions = {}): Promise<void> {
  await writeTable(flags.output, table, { ...options, format: flags.json ? "json" : "csv" });
  confirm(flags);
}

/** Writes recordings as {@link emitTable} writes a table. */
export async function emitRecordings(
  recordings: Iterable<Recording> | AsyncIterable<Recording>,
  flags: OutputFlags,
  options: Omit<WriteRecordingsOptions, "format"> = {},
): Promise<void> {
  await writeRecordings(flags.output, recordings, { ...options, format: flags.json ? "json" : "csv" });
  confirm(flags);
}

// With `--json`, standard output always holds JSON.
function confirm({ output, json }: OutputFlags): void {
  if (json && output !== undefined && output !== "-") printJson({ output });
}
