import { randomUUID } from "node:crypto";
import { createWriteStream, rmSync, type Stats } from "node:fs";
import { access, constants, mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { onExit } from "signal-exit";
import { InputError } from "../errors.ts";
import { fileError, identityOf, inputsRead } from "./files.ts";

/** The content of a file, whole or in chunks. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Settings of {@link writeFileAtomic}. */
export interface WriteOptions {
  /** Let only the file's owner read it, as biometric data needs. */
  ownerOnly?: boolean;
}

/** Settings of {@link checkWritable}. */
export interface WritableOptions {
  /** Paths that are about to be read, and so must not be the output. */
  inputs?: readonly string[];
  /** The output is a folder, which need not exist yet. */
  folder?: boolean;
}

const temporaryIn = (folder: string): string => join(folder, `.dismouse-${randomUUID()}.tmp`);

async function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );
}

async function checkReplaceable(path: string, inputs: readonly string[] = []): Promise<Stats | undefined> {
  const existing = await statIfThere(path);
  if (!existing) return undefined;
  if (existing.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder. Give the name of a file.`);
  const named = await Promise.all(inputs.map((input) => stat(input).then(identityOf, () => "")));
  if (existing.isFile() && [...named, ...inputsRead].includes(identityOf(existing))) {
    throw new InputError(`Cannot write ${path}: it is also an input, and would be lost. Choose another name.`);
  }
  await access(path, constants.W_OK);
  return existing;
}

/** Throws the error that writing would, before any long work is done. It leaves nothing behind. */
export async function checkWritable(path: string, { inputs, folder = false }: WritableOptions = {}): Promise<void> {
  try {
    const existing = folder ? await statIfThere(path) : await checkReplaceable(path, inputs);
    if (folder && existing && !existing.isDirectory()) {
      throw new InputError(`Cannot write into ${path}: it is a file, not a folder. Choose another name.`);
    }
    if (!folder && existing && !existing.isFile()) return;
    let parent = folder ? path : dirname(existing ? await realpath(path) : path);
    while (folder && !(await statIfThere(parent))) parent = dirname(parent);
    if (!(await statIfThere(parent))) {
      throw new InputError(`Cannot write ${path}: there is no folder ${parent}. Create it, or choose another place.`);
    }
    const probe = temporaryIn(parent);
    await (await open(probe, "wx")).close();
    await rm(probe);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/**
 * Writes a file whole or not at all, making its folder if need be. It refuses to replace a file that this process
 * has read as input. A file that it replaces keeps its mode, unless `ownerOnly` narrows it.
 */
export async function writeFileAtomic(path: string, content: Content, { ownerOnly }: WriteOptions = {}): Promise<void> {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  let temporary: string | undefined;
  const discard = (): void => void (temporary && rmSync(temporary, { force: true }));
  const stopWatching = onExit(discard);
  try {
    const existing = await checkReplaceable(path);
    // A pipe or a device is written to, not replaced.
    if (existing && !existing.isFile()) return await pipeline(chunks, createWriteStream(path));
    const target = existing ? await realpath(path) : path;
    await mkdir(dirname(target), { recursive: true, mode: ownerOnly ? 0o700 : 0o777 });
    temporary = temporaryIn(dirname(target));
    const handle = await open(temporary, "wx", ownerOnly ? 0o600 : (existing?.mode ?? 0o666));
    await pipeline(chunks, handle.createWriteStream({ flush: true, highWaterMark: 1 << 20 }));
    await rename(temporary, target);
  } catch (error) {
    discard();
    throw fileError(error, "write", path);
  } finally {
    stopWatching();
  }
}
