import { InputError } from "../errors.ts";
import type { Format, Role, TimeUnit } from "./options.ts";

/** How often something happened in a file. */
export interface Tally {
  count: number;
  /** The first place, as `file:line`, where it is known. */
  first?: string;
}

/** What was read from one file, and every decision taken on the way. */
export interface FileReport {
  name: string;
  layout: Format;
  /** How the rows are stored: CSV and its separator, JSON, JSON Lines or Parquet. */
  storage: string;
  /** The column that served each role. */
  columns: Partial<Record<Role, string>>;
  timeUnit: TimeUnit;
  rows: number;
  recordings: number;
  events: number;
  /** Rows and samples left out, by reason. */
  dropped: Record<string, Tally>;
  /** Rows and samples that were changed, by reason. */
  repaired: Record<string, Tally>;
  decisions: string[];
  /** Decisions that may surprise, and so are printed by every command. */
  warnings: string[];
}

/** A file that holds no mouse log. Inside a folder it is skipped; given by name it is an error. */
export class NotALog extends InputError {
  /** Why it holds none. */
  readonly reason: string;
  /** What to do about it. */
  readonly remedy: string;

  constructor(name: string, reason: string, remedy: string) {
    super(`${name}: ${reason}. ${remedy}`);
    this.reason = reason;
    this.remedy = remedy;
  }
}

/** A row that cannot be read. The loop over rows adds the place, and decides whether to go on. */
export class BadRow extends Error {}

/** Counts `count` more cases of a reason. The place is only worked out for the first. */
export function tally(tallies: Record<string, Tally>, reason: string, place?: () => string, count = 1): void {
  if (count > 0) (tallies[reason] ??= { count: 0, ...(place && { first: place() }) }).count += count;
}

/** A value as a message quotes it: short, and free of control characters. */
export function quote(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

/** The first few items, and how many more there are. */
export function someOf(items: readonly string[], shown = 5): string {
  const more = items.length > shown ? ` and ${items.length - shown} more` : "";
  return items.slice(0, shown).join(", ") + more;
}

/** A count with its noun, as in "1 row" and "1,200 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}
