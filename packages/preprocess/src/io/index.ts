export { parseLogs, type Logs, type ParseOptions, type SkippedFile } from "./logs.ts";
export * from "./options.ts";
export { compareNatural } from "./order.ts";
export { counted, type FileReport, type Tally } from "./report.ts";
