import { createReadStream, openAsBlob, type Stats } from "node:fs";
import { access, constants, readdir, stat } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import { InputError } from "../errors.ts";
import type { LogFile } from "../io/options.ts";
import { compareNatural } from "../io/order.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path.",
  EACCES: "permission is denied. Check its owner and mode, or choose another path.",
  EPERM: "permission is denied. Check its owner and mode, or choose another path.",
  EISDIR: "it is a folder. Give the name of a file.",
  ENOTDIR: "a part of the path is a file, not a folder. Check the path.",
  EEXIST: "a part of the path is a file, not a folder. Check the path.",
  EROFS: "the file system is read-only. Choose another place.",
  ENOSPC: "the disk is full. Free some space, or choose another place.",
  EDQUOT: "the disk quota is used up. Free some space, or choose another place.",
  ELOOP: "its symbolic links form a loop. Mend the links.",
  ENAMETOOLONG: "the name is too long. Choose a shorter one.",
};

/** An error of the file system as an {@link InputError}. Any other error is returned as it is. */
export function fileError(error: unknown, verb: "read" | "write", path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall || code === "EPIPE") return error;
  return new InputError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? `${message}. Check the path.`}`, { cause: error });
}

/** What tells a file from every other, under any of its names. */
export function identityOf({ dev, ino, birthtimeMs }: Stats): string {
  return `${dev}:${ino}:${birthtimeMs}`;
}

/** The files that this process has read as input. The writers refuse to replace them. */
export const inputsRead = new Set<string>();

const streamOf = (stream: Readable): ReadableStream<Uint8Array> => Readable.toWeb(stream) as ReadableStream<Uint8Array>;

let keptStdin: Blob | undefined;

/** Holds standard input in memory, so that `-` can be read more than once. */
export async function keepStdin(): Promise<void> {
  keptStdin ??= await new Response(streamOf(process.stdin)).blob();
}

/** One file, or standard input for `-`. */
export async function openFile(name: string): Promise<LogFile> {
  if (name === "-") return { name: "stdin", data: keptStdin ?? streamOf(process.stdin) };
  try {
    const stats = await stat(name);
    if (stats.isDirectory()) throw new InputError(`Cannot read ${name}: ${CAUSES.EISDIR}`);
    await access(name, constants.R_OK);
    const data = stats.isFile() ? await openAsBlob(name) : streamOf(createReadStream(name));
    return { name, path: resolve(name).replaceAll(sep, "/"), data };
  } catch (error) {
    throw fileError(error, "read", name);
  }
}

/** Marks a file as one that no writer may replace. */
export async function protect(name: string): Promise<void> {
  const stats = await stat(name).catch(() => undefined);
  if (stats?.isFile()) inputsRead.add(identityOf(stats));
}

/** The files that inputs name, with those in their folders, each once. Hidden files in folders are left out. */
export async function listFiles(inputs: readonly string[]): Promise<LogFile[]> {
  const seen = new Set<string>();
  const refuse = (name: string) => (error: unknown) => {
    throw fileError(error, "read", name);
  };
  async function* walk(name: string, inFolder?: string): AsyncGenerator<LogFile> {
    const stats = name === "-" ? undefined : await stat(name).catch(refuse(name));
    const identity = stats ? identityOf(stats) : name;
    if (seen.has(identity)) return;
    seen.add(identity);
    if (stats?.isDirectory()) {
      const entries = (await readdir(name).catch(refuse(name))).filter(
        (entry) => !/^(\.|__MACOSX$|node_modules$)/.test(entry),
      );
      if (entries.length === 0 && !inFolder)
        throw new InputError(`${name}: the folder is empty. Give one that holds logs.`);
      for (const entry of entries.sort(compareNatural))
        yield* walk(join(name, entry), inFolder ? `${inFolder}/${entry}` : entry);
    } else if (!inFolder || stats?.isFile()) yield { ...(await openFile(name)), inFolder };
  }
  const files: LogFile[] = [];
  for (const input of inputs) for await (const file of walk(input)) files.push(file);
  return files;
}
