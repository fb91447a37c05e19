import { plainName } from "../columns.ts";
import type { Format, ReadOptions } from "../options.ts";
import { missingRoles } from "./long-columns.ts";
import { readLong } from "./long.ts";
import type { Found, Reading } from "./layout.ts";

export function isLogHeader(header: string[], options: ReadOptions): boolean {
  return missingRoles(header, options).length === 0;
}
export function recognise({ sample: { header } }: Reading["sheet"], options: ReadOptions): Format | undefined {
  if (!isLogHeader(header, options)) return undefined;
  return header.map(plainName).includes("recordtimestamp") ? "balabit" : "long";
}
export function readLayout(reading: Reading): Promise<Found> {
  return readLong(reading);
}
