import type { LogFile, ReadOptions } from "../options.ts";
import { NotALog } from "../report.ts";
import { csvBatches, findStart } from "./csv.ts";
import { jsonBatches, jsonLineBatches } from "./json.ts";
import { peek, type Batch, type Sheet } from "./sheet.ts";
import { bytesOf, decode, gunzip, startsWith, withLongStart } from "./text.ts";

const SEPARATOR_NAMES: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs", " ": "spaces" };

/** Opens a file as rows, by its content. In CSV, `isHeader` tells the header from the titles above it. */
export async function openSheet(
  file: LogFile,
  options: ReadOptions,
  isHeader: (names: string[], separator: string) => boolean = () => false,
): Promise<Sheet> {
  const { name } = file;
  const [head = new Uint8Array(), bytes] = await peek(bytesOf(file, options));
  if (startsWith(head, "PAR1")) {
    const { parquetBatches } = await import("./parquet.ts");
    const data = "size" in file.data ? file.data : new Blob((await Array.fromAsync(bytes)) as BlobPart[]);
    return sheetOf(name, "Parquet", parquetBatches(name, data, options));
  }
  const unpacked = startsWith(head, "\x1f\x8b") ? gunzip(name, bytes) : bytes;
  const [start = "", text] = await peek(withLongStart(decode(unpacked, options.encoding)));
  // eslint-disable-next-line no-control-regex -- control characters are what marks a binary file
  if (/[\0-\x08\x0e-\x19]/.test(start.slice(0, 1024))) throw binary(name, head);
  if (start.length < 1024 && start.trim() === "") {
    throw new NotALog(name, "the file is empty", "Give a file that holds rows.");
  }
  if (/^\s*(?:(?:#|\/\/|```).*[\r\n]+){0,9}(\{\s*["}]|\[\s*[[{\]"\d])/.test(start) && !/^\[\d+[-:/]/.test(start)) {
    const lines =
      /^\s*(?:(?:#|\/\/|```).*[\r\n]+){0,9}(\{.*\}|\[.*\])[ \t]*[\r\n]\s*[[{]/.test(start) ||
      /\.(jsonl|ndjson)(\.gz)?$/i.test(name);
    if (lines) return sheetOf(name, "JSON Lines", jsonLineBatches(name, text));
    return sheetOf(name, "JSON", jsonBatches(name, text));
  }
  const csv = findStart(start, isHeader, options.header);
  const { separator, header } = csv;
  // evtrack ends its rows with JSON that is not quoted.
  const quotes = !(header.includes("xpath") && header.includes("attrs") && separator !== ",");
  const titles = start.split(/\r\n?|\n/, csv.skipped).slice(0, -1);
  const storage = `CSV with ${SEPARATOR_NAMES[separator] ?? separator}`;
  return { ...(await sheetOf(name, storage, csvBatches(name, text, csv, quotes), header)), separator, titles };
}

async function sheetOf(
  name: string,
  storage: string,
  all: AsyncGenerator<Batch>,
  header: string[] = [],
): Promise<Sheet> {
  const [sample = { header, rows: [], place: () => name }, batches] = await peek(all);
  return { name, storage, sample, batches };
}

function binary(name: string, head: Uint8Array): NotALog {
  if (head[0] === 0x80 && head[1] <= 5) {
    const remedy = `If you trust it, convert it: python -c "import pandas; pandas.read_pickle('FILE').to_csv('log.csv', index=False)"`;
    return new NotALog(name, "this is a Python pickle, which can run code when it is loaded", remedy);
  }
  if (startsWith(head, "PK")) {
    return new NotALog(name, "this is a zip archive or a workbook", "Unpack it, or save the sheet as CSV.");
  }
  return new NotALog(name, "this is a binary file", "Give CSV, TSV, JSON, JSON Lines or Parquet; text may be gzipped.");
}
