import { columnNamed } from "../columns.ts";
import type { Format, ReadOptions } from "../options.ts";
import type { Batch } from "../sheets/sheet.ts";
import { JSPSYCH_COLUMN, readJsPsych } from "./jspsych.ts";
import type { Found, Reading } from "./layout.ts";
import { readListCells } from "./list-cells.ts";
import { isOwnHeader, missingRoles } from "./long-columns.ts";
import { readLong } from "./long.ts";
import { MOUSETRACKER_COLUMNS, readMouseTracker } from "./mousetracker.ts";
import { readRrweb, RRWEB_COLUMNS } from "./rrweb.ts";
import { namedTrackers, trackersIn } from "./trackers.ts";

interface Layout {
  /** What a table needs in order to be read this way. */
  needs: string;
  fits: (sample: Batch, options: ReadOptions) => boolean;
  /** What marks a table that fits as having this layout. Default: nothing more. */
  marks?: (sample: Batch, options: ReadOptions) => boolean;
  read: (reading: Reading) => Promise<Found>;
}

const has =
  (...names: string[]) =>
  ({ header }: Batch): boolean =>
    names.every((name) => columnNamed(header, name) >= 0);
const withColumns = (names: string[], read: Layout["read"]): Layout => ({
  needs: `the columns ${names.join(", ")}`,
  fits: has(...names),
  read,
});
const long: Layout = {
  needs: "columns for time, x and y",
  fits: ({ header }, options) => missingRoles(header, options).length === 0,
  read: readLong,
};
const lists: Layout = {
  needs: "list cells for time, x and y",
  fits: (sample, options) => trackersIn(sample, options).length > 0,
  read: readListCells,
};

/** The layouts, in the order in which they are tried. */
export const LAYOUTS: Record<Format, Layout> = {
  mousetracker: withColumns(MOUSETRACKER_COLUMNS, readMouseTracker),
  jspsych: withColumns([JSPSYCH_COLUMN], readJsPsych),
  rrweb: { ...withColumns(RRWEB_COLUMNS, readRrweb), marks: (sample, options) => !long.fits(sample, options) },
  psychopy: { ...lists, marks: (sample, options) => trackersIn(sample, options)[0].style === "psychopy" },
  mousetrap: lists,
  balabit: { ...long, marks: has("record timestamp", "client timestamp") },
  sapimouse: {
    ...long,
    marks: (sample) => has("client timestamp", "button", "state")(sample) && sample.header.filter(Boolean).length === 5,
  },
  emaki: { ...long, marks: has("user", "task", "trial", "type", "resolutionX") },
  evtrack: { ...long, marks: has("xpos", "ypos", "event", "xpath") },
  long,
};

/** The layout of a file's first rows, if they have one. With `format` given, that one if they fit it. */
export function recognise(sample: Batch, options: ReadOptions): Format | undefined {
  if (options.format) return LAYOUTS[options.format].fits(sample, options) ? options.format : undefined;
  if (isOwnHeader(sample.header) && long.fits(sample, options)) return "long";
  return (Object.keys(LAYOUTS) as Format[]).find((format) => {
    const { fits, marks } = LAYOUTS[format];
    return fits(sample, options) && (marks?.(sample, options) ?? true);
  });
}

/** Whether a line of a CSV file is the header of a log, and not a title above it. */
export function isLogHeader(header: string[], options: ReadOptions): boolean {
  const sample = { header, rows: [], place: () => "" };
  return namedTrackers(header).length > 0 || Object.values(LAYOUTS).some(({ fits }) => fits(sample, options));
}
