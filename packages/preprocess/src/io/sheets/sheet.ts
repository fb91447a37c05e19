import { InputError } from "../../errors.ts";

/** Text in CSV; any value in JSON and Parquet. */
export type Cell = unknown;

/** A Parquet timestamp, in milliseconds since 1970. `Date` would lose its fractions of a millisecond. */
export class Timestamp {
  readonly ms: number;

  constructor(ms: number) {
    this.ms = ms;
  }

  toJSON(): string {
    return new Date(this.ms).toISOString();
  }
}

/** Neighbouring rows of a file. In JSON Lines a later batch's header may add names at its end. */
export interface Batch {
  header: string[];
  rows: Cell[][];
  /** Where a row is, for messages. */
  place: (row: number) => string;
}

/** The rows of a file, whatever stores them. */
export interface Sheet {
  name: string;
  storage: string;
  /** Set for CSV alone, where every cell is text. */
  separator?: string;
  /** In CSV, the lines above the header. */
  titles?: string[];
  /** The first rows, from which the layout is recognised. */
  sample: Batch;
  /** Every row, starting with the sample. It can be walked once. */
  batches: AsyncIterable<Batch>;
}

/** Takes the first item of a stream, and gives back the whole stream beside it. */
export async function peek<Item>(items: AsyncGenerator<Item>): Promise<[Item | undefined, AsyncGenerator<Item>]> {
  const first = await items.next();
  async function* all(): AsyncGenerator<Item> {
    if (first.done) return;
    yield first.value;
    yield* items;
  }
  return [first.done ? undefined : first.value, all()];
}

/** The refusal of a line that is past the limit. */
export function lineTooLong(place: string, limit: number): InputError {
  return new InputError(
    `${place}: this row is longer than the limit of ${limit / 1e6} million characters. ` +
      `Check it for a quote that is never closed, or write one event a line.`,
  );
}
