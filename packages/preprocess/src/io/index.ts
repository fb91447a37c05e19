export { parseLogs, type Logs, type ParseOptions } from "./logs.ts";
export type { SkippedFile } from "./parse-all.ts";
export { idColumns } from "./columns.ts";
export { excerpt, selectEvents } from "./excerpt.ts";
export * from "./options.ts";
export { compareNatural } from "./order.ts";
export { counted, NotALog, someOf, type FileReport, type Tally } from "./report.ts";
export {
  labelAt,
  labelNames,
  labelsAt,
  matrixColumns,
  nextLabel,
  recordingColumns,
  windowColumns,
  windowLabel,
  type Margins,
} from "./labels.ts";
export { parseTable, type TableOptions } from "./table-file.ts";
export * from "./write/encode.ts";
export * from "./write/recordings.ts";
export * from "./overview.ts";
