import { parquetMetadataAsync, parquetRead, parquetSchema, type AsyncBuffer } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { InputError } from "../../errors.ts";
import type { ReadOptions } from "../options.ts";
import { Timestamp, type Batch, type Cell } from "./sheet.ts";
import { unpackedTooFar } from "./text.ts";

const BATCH_ROWS = 4096;

const parsers = {
  timestampFromMilliseconds: (ticks: bigint) => new Timestamp(Number(ticks)),
  timestampFromMicroseconds: (ticks: bigint) => new Timestamp(Number(ticks) / 1000),
  timestampFromNanoseconds: (ticks: bigint) => new Timestamp(Number(ticks / 1000n) / 1000),
};

/** The rows of a Parquet file. One row group is in memory at a time. */
export async function* parquetBatches(
  name: string,
  data: Blob,
  { onProgress, signal }: ReadOptions,
): AsyncGenerator<Batch> {
  const file: AsyncBuffer = { byteLength: data.size, slice: (start, end) => data.slice(start, end).arrayBuffer() };
  const damaged = (cause: Error): never => {
    throw new InputError(`${name}: this Parquet file cannot be read (${cause.message}). Export it again.`, { cause });
  };
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const size = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
  const refusal = unpackedTooFar(name, data.size, size, "If it is a real log, export it as CSV.");
  if (refusal) throw refusal;
  const header = parquetSchema(metadata).children.map(({ element }) => element.name);
  let rowStart = 0;
  if (metadata.row_groups.length === 0) yield { header, rows: [], place: () => name };
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    let rows: Cell[][] = [];
    const onComplete = (read: Cell[][]): void => void (rows = read);
    await parquetRead({ file, metadata, compressors, parsers, rowStart, rowEnd, onComplete }).catch(damaged);
    for (let at = 0; at < rows.length; at += BATCH_ROWS) {
      signal?.throwIfAborted();
      const first = rowStart + at + 1;
      yield { header, rows: rows.slice(at, at + BATCH_ROWS), place: (row) => `${name}, row ${first + row}` };
    }
    rowStart = rowEnd;
    onProgress?.((data.size * rowEnd) / Number(metadata.num_rows), data.size);
  }
}
