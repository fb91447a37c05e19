import { compose } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { InputError } from "../errors.ts";
import { encodeTable, OUTPUT_FORMATS, type OutputFormat, type TablePieces } from "../io/write/encode.ts";
import { recordingTables } from "../io/write/recordings.ts";
import type { Recording } from "../recording.ts";
import { writeFileAtomic, type WriteOptions } from "./atomic.ts";

/** Settings of {@link writeTable}. */
export interface WriteTableOptions extends WriteOptions {
  /** The format of standard output, and of a file with no extension. Default CSV. */
  format?: OutputFormat;
}

/** Settings of {@link writeRecordings}. */
export interface WriteRecordingsOptions extends WriteTableOptions {
  /** For a stream: recordings that between them have every label that will come. */
  like?: readonly Recording[];
}

/** The format that a path's extension names, if it has one. An unknown extension is an error. */
export function formatOfPath(path: string): OutputFormat | undefined {
  const extension = /\.(\w+)$/.exec(path.replace(/\.gz$/i, ""))?.[1].toLowerCase();
  if (extension === undefined) return undefined;
  const format = OUTPUT_FORMATS.find((known) => known === (extension === "ndjson" ? "jsonl" : extension));
  if (format && !/\.parquet\.gz$/i.test(path)) return format;
  throw new InputError(
    `Cannot write ${path}: its extension names no format. Use .csv, .tsv, .json or .jsonl, each with or without .gz, or .parquet.`,
  );
}

/** Writes a table atomically, in the format that the extension names. With no path, or `-`, to standard output. */
export async function writeTable(
  path: string | undefined,
  table: TablePieces,
  options: WriteTableOptions = {},
): Promise<void> {
  const { format = "csv" } = options;
  if (path === undefined || path === "-") return pipeline(encodeTable(table, format), process.stdout, { end: false });
  const chunks = encodeTable(table, formatOfPath(path) ?? format);
  return writeFileAtomic(path, /\.gz$/i.test(path) ? compose(chunks, createGzip()) : chunks, options);
}

/** Writes recordings as {@link writeTable} writes a table. The readers give them back unchanged. */
export function writeRecordings(
  path: string | undefined,
  recordings: Iterable<Recording> | AsyncIterable<Recording>,
  options: WriteRecordingsOptions = {},
): Promise<void> {
  return writeTable(path, recordingTables(recordings, options.like), options);
}
