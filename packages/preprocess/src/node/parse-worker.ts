import { Tinypool } from "tinypool";
import { InputError } from "../errors.ts";
import { parseFile, type ParsedFile } from "../io/log-file.ts";
import type { ReadOptions } from "../io/options.ts";
import { NotALog } from "../io/report.ts";
import { openFile } from "./files.ts";

/** A file for a worker thread to parse. */
export interface Task {
  name: string;
  options: ReadOptions;
}

/** Errors lose their class between threads, so those that the user can mend travel as values. */
export type Outcome = { parsed: Omit<ParsedFile, "file"> } | { reason: string; remedy: string } | { message: string };

/** Parses one file, and hands its columns over without copying them. */
export default async function parse({ name, options }: Task): Promise<unknown> {
  try {
    const { header, found, report } = await parseFile(await openFile(name), options);
    const buffers = found.drafts.flatMap(({ t, x, y, event, button }) =>
      [t, x, y, event, button].map(({ buffer }) => buffer),
    );
    const outcome: Outcome = { parsed: { header, found, report } };
    const movable = { [Tinypool.transferableSymbol]: buffers, [Tinypool.valueSymbol]: outcome };
    return Tinypool.move(movable as unknown as Parameters<typeof Tinypool.move>[0]);
  } catch (error) {
    if (error instanceof NotALog) return { reason: error.reason, remedy: error.remedy } satisfies Outcome;
    if (error instanceof InputError) return { message: error.message } satisfies Outcome;
    throw error;
  }
}
