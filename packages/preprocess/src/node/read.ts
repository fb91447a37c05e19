import { join } from "node:path";
import type { Logs } from "../io/logs.ts";
import type { ReadOptions } from "../io/options.ts";
import { parseTable, type TableOptions } from "../io/table-file.ts";
import type { Recording } from "../recording.ts";
import type { Table } from "../table.ts";
import { listFiles, openFile, protect } from "./files.ts";
import { parseInParallel } from "./parallel.ts";

/** Settings of {@link readLogs}. */
export interface ReadFileOptions extends ReadOptions {
  /** The path of a table of labels to join, or of several. */
  labels?: string | string[];
  /** The path of a data-set file, or a template: `emaki`, `activity` or `clarkson`. Options given beside it win. */
  dataset?: string;
}

/** Reads files, folders or `-` (standard input), with the account of what was decided, dropped and skipped. */
export async function readLogs(inputs: string | readonly string[], options: ReadFileOptions = {}): Promise<Logs> {
  const labels = [options.labels ?? []].flat();
  const labelFiles = await Promise.all(labels.map(openFile));
  const settings = options.dataset === undefined ? options : await withDataset(options.dataset, options);
  const logs = await parseInParallel(await listFiles([inputs].flat()), { ...settings, labelFiles });
  await Promise.all([...logs.files.map(({ name }) => name), ...labels].map(protect));
  return logs;
}

const TEMPLATES = ["emaki", "activity", "clarkson"];

async function withDataset(dataset: string, options: ReadOptions): Promise<ReadOptions> {
  const path = TEMPLATES.includes(dataset) ? join(import.meta.dirname, "../../datasets", `${dataset}.json`) : dataset;
  const { parseDataset } = await import("../io/dataset.ts");
  const stored = parseDataset(await new Response((await openFile(path)).data).text(), dataset);
  await protect(path);
  const defined = <Some extends object>(some?: Some): Partial<Some> =>
    Object.fromEntries(Object.entries(some ?? {}).filter(([, value]) => value !== undefined)) as Partial<Some>;
  const [columns, mouse] = [
    { ...stored.columns, ...options.columns },
    { ...stored.mouse, ...defined(options.mouse) },
  ];
  return { ...stored, ...defined(options), columns, mouse };
}

/** The recordings of {@link readLogs}, in natural order of person, then session. */
export async function readRecordings(
  inputs: string | readonly string[],
  options?: ReadFileOptions,
): Promise<Recording[]> {
  return (await readLogs(inputs, options)).recordings;
}

/** Reads a table of any columns from a file, or from standard input for `-`. */
export async function readTable(path: string, options?: TableOptions): Promise<Table> {
  const table = await parseTable(await openFile(path), options);
  await protect(path);
  return table;
}
