import { checkWritable, writeFileAtomic } from "@dismouse/preprocess/node";
import { exportFiles } from "@dismouse/report/export";
import type { ModelFlags } from "@dismouse/terminal";
import { notice, printJson } from "@dismouse/terminal/io";
import { join } from "node:path";
import { openModel } from "./load-model.ts";

/** What `export` is given. */
export interface ExportFlags extends ModelFlags {
  output: string;
  batch: number;
  json?: boolean;
}

/** `dismouse export` */
export async function exportModel(flags: ExportFlags): Promise<void> {
  await checkWritable(flags.output, { folder: true });
  await using model = await openModel(flags);
  const files = Object.entries(exportFiles(model, flags)).map(([name, content]) => ({
    path: join(flags.output, name),
    content,
  }));
  for (const { path, content } of files) await writeFileAtomic(path, content);
  const paths = files.map(({ path }) => path);
  notice(`Wrote ${paths.join(", ")}`);
  if (flags.json) printJson({ files: paths, model: model.id });
}
