import { InputError } from "../errors.ts";
import type { ParsedFile } from "./log-file.ts";
import type { LogFile, ReadOptions } from "./options.ts";
import { counted, NotALog, someOf } from "./report.ts";
import { sizeOf } from "./sheets/text.ts";

// Inside a folder, scripts and documents are skipped unread: a README may well quote a table of positions.
const NEVER_A_LOG =
  /(^|\/)(readme|licen[cs]e)[^/]*$|\.(md|rst|html?|pdf|docx?|tex|py|ipynb|r|rmd|m|[cm]?[jt]s|sh|bat|ya?ml|toml|png|jpe?g|svg)$/i;

/** A file in a folder that was not read. */
export interface SkippedFile {
  name: string;
  reason: string;
}

/** Reads the rows of one file, on this thread or another. */
export type FileParser = (file: LogFile, options: ReadOptions) => Promise<ParsedFile>;

/** Parses every file. Each parser takes the next one when it is free; results and errors keep the files' order. */
export async function parseAll(
  parsers: FileParser[],
  files: LogFile[],
  options: ReadOptions,
): Promise<{ parsed: ParsedFile[]; skipped: SkippedFile[] }> {
  const total = files.reduce((sum, file) => sum + sizeOf(file), 0);
  const outcomes: (ParsedFile | Error)[] = [];
  const isSkipped = (outcome: unknown, file: LogFile): outcome is NotALog =>
    outcome instanceof NotALog && Boolean(file.inFolder);
  let [next, done] = [0, 0];

  async function work(parse: FileParser): Promise<void> {
    while (next < files.length) {
      const index = next++;
      const file = files[index];
      let before = 0;
      const onProgress = (bytes: number): void => {
        done += bytes - before;
        before = bytes;
        options.onProgress?.(done, total);
      };
      const isDocument = file.inFolder && NEVER_A_LOG.test(file.name);
      const outcome = isDocument
        ? new NotALog(file.name, "it is a script or a document", "Give a folder that holds logs.")
        : await parse(file, { ...options, onProgress }).catch((error: Error) => error);
      outcomes[index] = outcome;
      if (outcome instanceof Error && !isSkipped(outcome, file)) next = files.length;
      else onProgress(sizeOf(file));
    }
  }
  await Promise.all(parsers.map(work));
  options.signal?.throwIfAborted();

  const parsed: ParsedFile[] = [];
  const refusals: [LogFile, NotALog][] = [];
  outcomes.forEach((outcome, index) => {
    if (isSkipped(outcome, files[index])) refusals.push([files[index], outcome]);
    else if (outcome instanceof Error) throw outcome;
    else parsed.push(outcome);
  });
  if (parsed.length > 0) return { parsed, skipped: refusals.map(([{ name }, { reason }]) => ({ name, reason })) };
  const folders = someOf([...new Set(files.map(({ name, inFolder = "" }) => name.slice(0, -inFolder.length)))], 2);
  const [, example] = refusals.find(([{ name }]) => !NEVER_A_LOG.test(name)) ?? refusals[0] ?? [];
  if (!example) throw new InputError("No files were given. Give at least one log.");
  throw new InputError(
    `${folders || "The input"} holds ${counted(files.length, "file")}, but no mouse log. ${example.message}`,
  );
}
