import { existsSync } from "node:fs";
import { cp, glob, mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "@dismouse/preprocess";
import { writeTable } from "@dismouse/preprocess/node";
import { range } from "d3-array";

/** How much of SapiMouse an input holds. Each copy is of new people. */
export const SIZES = {
  minute: { title: "one minute", files: "user1/*1min.csv", copies: 1 },
  tenth: { title: "a tenth of SapiMouse", files: "user{?,10}/*.csv", copies: 1 },
  sapimouse: { title: "SapiMouse", files: "user*/*.csv", copies: 1 },
  tenfold: { title: "10 × SapiMouse", files: "user*/*.csv", copies: 10 },
};

export type Size = keyof typeof SIZES;

/** Fills a folder with `logs/`, `labels.csv` (each recording's `length`) and `like.csv` (a sample of a manner). */
export async function layOut(size: Size, folder: string): Promise<void> {
  const source = join(process.env.DISMOUSE_DATA ?? "", "sapimouse");
  if (!existsSync(source)) throw new InputError("timing needs sapimouse in the folder that DISMOUSE_DATA names.");
  const find = (pattern: string): Promise<string[]> => Array.fromAsync(glob(pattern, { cwd: source }));
  const files = await find(SIZES[size].files);
  const copies = range(SIZES[size].copies).flatMap((copy) =>
    files.map((file) => ({ file, user: `${dirname(file)}-${copy}`, session: basename(file, ".csv") })),
  );
  await mkdir(folder);
  for (const { file, user } of copies) await cp(join(source, file), join(folder, "logs", user, basename(file)));
  await cp(join(source, (await find("user2/*1min.csv"))[0]), join(folder, "like.csv"));
  await writeTable(join(folder, "labels.csv"), [
    { name: "user", values: copies.map(({ user }) => user) },
    { name: "session", values: copies.map(({ session }) => session) },
    { name: "length", values: copies.map(({ session }) => session.slice(-4)) },
  ]);
}
