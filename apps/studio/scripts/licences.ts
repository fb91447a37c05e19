import { glob, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The licences of the packages that hold the bundled files. Each text stands once, under the packages that have it. */
export async function licencesOf(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? []));
  const packages = await Promise.all([...folders].sort().map(describe));
  const groups = Map.groupBy(packages, ({ text }) => text);
  const blocks = Array.from(groups, ([text, group]) => `${group.map(({ title }) => title).join("\n")}\n\n${text}`);
  return blocks.join(`\n${"-".repeat(80)}\n\n`);
}

async function describe(folder: string): Promise<{ title: string; text: string }> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(await read("package.json")) as Record<string, string>;
  const names = await Array.fromAsync(glob("{LICEN[CS]E,licen[cs]e,NOTICE}*", { cwd: folder }));
  return { title: `${name} ${version} (${license})`, text: (await Promise.all(names.map(read))).join("\n") };
}
