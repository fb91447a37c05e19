import { parseLogs, type ParseOptions, type Recording } from "@dismouse/preprocess";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const file = (name: string, content: string | Uint8Array) => ({ name, data: new Blob([content as BlobPart]) });

export const parse = (content: string | Uint8Array, options?: ParseOptions) =>
  parseLogs([file("ann/log.csv", content)], options);

export const read = async (content: string | Uint8Array, options?: ParseOptions) =>
  (await parse(content, options)).recordings;

/** Each event as `[t, x, y, event, button]`. */
export const eventsOf = ({ t, x, y, event, button }: Recording) =>
  Array.from(t, (_, i) => [t[i], x[i], y[i], event[i], button[i]]);

export const lines = (...rows: (string | string[])[]) => `${rows.flat().join("\n")}\n`;

export const times = <Item>(count: number, make: (i: number) => Item) =>
  Array.from({ length: count }, (_, i) => make(i));

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function folderOf(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dismouse-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
