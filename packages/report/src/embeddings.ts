import type { Model } from "@dismouse/disentangle";
import {
  labelNames,
  matrixColumns,
  toWindows,
  windowColumns,
  type JobOptions,
  type Matrix,
  type MouseWindow,
  type Recording,
  type Table,
} from "@dismouse/preprocess";

/** E_user and E_nonuser, a row a window. */
export interface WindowCodes {
  user: Matrix;
  nonuser: Matrix;
}

/** A row a window: its ids, `user_0…`, `nonuser_0…`, then the labels (or those in `names`). */
export function embeddingTable(windows: readonly MouseWindow[], codes: WindowCodes, names?: readonly string[]): Table {
  const { ids, labels } = windowColumns(windows, names);
  const columnsOf = (code: keyof WindowCodes): Table =>
    matrixColumns(
      codes[code],
      Array.from({ length: codes[code].columns }, (_, i) => `${code}_${i}`),
    );
  return [...ids, ...columnsOf("user"), ...columnsOf("nonuser"), ...labels];
}

const PIECE_WINDOWS = 8192;

/** Embeds recordings and yields {@link embeddingTable} piece by piece, so that memory does not grow with the input. */
export async function* embeddingTables(
  recordings: readonly Recording[],
  model: Model,
  { signal, onProgress }: JobOptions = {},
): AsyncGenerator<Table> {
  const names = labelNames(recordings);
  const waiting: MouseWindow[] = [];
  let reported = 0;
  for (const [index, recording] of recordings.entries()) {
    for (const window of toWindows(recording)) waiting.push(window);
    while (waiting.length >= (index === recordings.length - 1 ? 1 : PIECE_WINDOWS)) {
      const windows = waiting.splice(0, PIECE_WINDOWS);
      const [from, share] = [reported, ((index + 1 - reported) * windows.length) / (windows.length + waiting.length)];
      const report = (done: number, total: number): void =>
        onProgress?.(from + (share * done) / total, recordings.length);
      yield embeddingTable(windows, await model.embed(windows, { signal, onProgress: report }), names);
      reported += share;
    }
  }
}
