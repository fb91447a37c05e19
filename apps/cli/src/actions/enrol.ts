import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { Gallery } from "@dismouse/disentangle/gallery";
import { counted, InputError, someOf, type Recording } from "@dismouse/preprocess";
import { checkWritable, fileError, writeFileAtomic } from "@dismouse/preprocess/node";
import { notice, print, printJson, progress, readInput } from "@dismouse/terminal/io";
import { lock } from "proper-lockfile";
import type { EnrolFlags } from "../commands/recognise.ts";
import { claimedAs, UNKNOWN } from "./gallery.ts";
import { openModel } from "./load-model.ts";

/** `dismouse enrol` */
export async function enrol(inputs: string[], flags: EnrolFlags): Promise<void> {
  const { output: path, remove = [] } = flags;
  if (path === "-") throw new InputError("-o: a gallery is a file. Give its name.");
  if (inputs.length === 0 && !existsSync(path))
    throw new InputError(`${path}: there is no such gallery. Give recordings to enrol, or check the name.`);
  await checkWritable(path, { inputs });
  const recordings = inputs.length > 0 ? claimedAs(await readInput(inputs, flags), flags.as) : [];
  if (recordings.some(({ user }) => user === UNKNOWN)) {
    throw new InputError(
      `"${UNKNOWN}" is what identify answers for a stranger, so nobody can be enrolled as that. Use --as NAME.`,
    );
  }
  await using model = await openModel(flags);
  await using _held = await holdAlone(path);
  const gallery = await openOrStart(path);
  for (const user of new Set(remove)) gallery.remove(user);
  const isStale = gallery.modelId !== model.id;
  {
    using bar = progress("Enrolling");
    const { repeated, still } = await gallery.enrol(model, recordings, bar);
    mention(repeated, "already in the gallery");
    mention(still, "in which the cursor never moves");
  }
  if (isStale || recordings.length + remove.length > 0)
    await writeFileAtomic(path, await gallery.encode(), { ownerOnly: true });
  const { people } = gallery;
  if (flags.json) return printJson({ output: path, people });
  const lines = people.map(
    ({ user, recordings: count, movingSeconds }) =>
      `  ${user}: ${counted(count, "recording")}, ${Math.round(movingSeconds)} s of movement`,
  );
  print([`${path} holds ${counted(people.length, "person", "people")}.`, ...lines].join("\n"));
}

// Two enrolments at once would each write back a gallery without the other's people.
async function holdAlone(path: string): Promise<AsyncDisposable> {
  const release = await lock(path, {
    realpath: existsSync(path),
    stale: 60_000,
    retries: { retries: 150, maxTimeout: 500, minTimeout: 100 },
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED"
      ? new InputError(`${path}: another enrol is writing it. Try again when that ends.`)
      : fileError(error, "write", path);
  });
  return { [Symbol.asyncDispose]: release };
}

async function openOrStart(path: string): Promise<Gallery> {
  if (!existsSync(path)) return new Gallery();
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileError(error, "read", path);
  });
  // mktemp leaves an empty file, which holds nothing to lose.
  return bytes.length === 0 ? new Gallery() : Gallery.decode(bytes, path);
}

function mention(recordings: Recording[], why: string): void {
  const names = recordings.map(({ user, session }) => `${user}/${session}`);
  if (names.length > 0) notice(`Left out ${counted(names.length, "recording")} ${why}: ${someOf(names, 3)}.`);
}
