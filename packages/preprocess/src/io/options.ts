import type { JobOptions } from "../progress.ts";
import type { MouseConfiguration, Screen } from "../recording.ts";

/** The layouts that the readers know. */
export const FORMATS = [
  "long",
  "sapimouse",
  "balabit",
  "emaki",
  "evtrack",
  "mousetrap",
  "psychopy",
  "jspsych",
  "rrweb",
  "mousetracker",
] as const;

/** One of {@link FORMATS}. */
export type Format = (typeof FORMATS)[number];

/** Milliseconds in each unit of time. */
export const TIME_UNITS = { s: 1000, ms: 1, us: 1e-3, "100ns": 1e-4, ns: 1e-6 } as const;

/** A key of {@link TIME_UNITS}. */
export type TimeUnit = keyof typeof TIME_UNITS;

/** PsychoPy's units that can be turned into pixels. */
export const UNITS = ["height", "norm", "pix"] as const;

/** One of {@link UNITS}. */
export type Units = (typeof UNITS)[number];

/** What a column can stand for. */
export const ROLES = ["t", "x", "y", "user", "session", "event", "button", "pressed"] as const;

/** One of {@link ROLES}. */
export type Role = (typeof ROLES)[number];

/** Sizes past which a file is refused. */
export const LIMITS = {
  /** Characters in one line or row. */
  line: 32_000_000,
  /** Characters in a JSON document. JSON Lines has no such limit. */
  jsonDocument: 200_000_000,
  /** Levels of brackets in JSON. */
  nesting: 2000,
  /** A compressed file may unpack to this many times its size… */
  unpackedRatio: 200,
  /** …or to this many bytes, whichever is more. */
  unpackedBytes: 32_000_000,
  /** Lines of titles and comments above a header. */
  titleLines: 50,
} as const;

/** A file to read. A browser's `File` serves as `data`, and so does a stream, which is read once. */
export interface LogFile {
  /** The path that messages show, with `/` between folders. */
  name: string;
  data: Blob | ReadableStream<Uint8Array>;
  /** The full path, whose folders may name the person. Default: `name`. */
  path?: string;
  /** Where the file lies in a folder that was given as a whole. Such a file is skipped if it is not a log. */
  inFolder?: string;
}

/** Settles what the content of a log cannot. A data-set file holds the same settings. */
export interface ReadOptions extends JobOptions {
  format?: Format;
  /** The column for each role. `user` and `session` may join several with `+`. */
  columns?: Partial<Record<Role, string>>;
  timeUnit?: TimeUnit;
  /** The units of a PsychoPy window, where its values do not show them. */
  units?: Units;
  /** Replaces any screen that the logs name. */
  screen?: Screen;
  /** Settings for recordings whose columns and labels give none. */
  mouse?: MouseConfiguration;
  /** Drop and count the rows that cannot be read, instead of stopping at the first. */
  skipBadRows?: boolean;
  /** The encoding of text with no byte-order mark. Default UTF-8. */
  encoding?: string;
  /** Column names for files that have no header line. */
  header?: string[];
  /** What the values of the event column mean, where they are not common words. */
  events?: Record<string, "move" | "down" | "up" | "scroll" | "click" | "ignore">;
  /** What the values of the button column mean. */
  buttons?: Record<string, "left" | "right" | "middle" | "other">;
  /** How the end of a path names ids and labels, as in `{user}/{activity}_{session}.csv`. */
  path?: string;
  /** New names for label columns, by old name. */
  rename?: Record<string, string>;
  /** New values for each label, by old value. */
  recode?: Record<string, Record<string, string>>;
  /** Columns that do not become labels. */
  ignore?: string[];
}
