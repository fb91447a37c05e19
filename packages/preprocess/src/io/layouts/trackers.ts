import { InputError } from "../../errors.ts";
import { isList } from "../cells/numbers.ts";
import { isMissing } from "../cells/text.ts";
import { candidates, columnNamed, COMMON_NAMES } from "../columns.ts";
import type { ReadOptions } from "../options.ts";
import { quote } from "../report.ts";
import type { Batch } from "../sheets/sheet.ts";

/** The columns of one mouse tracker in a table with a row for each trial. */
export interface Tracker {
  style: "mousetrap" | "psychopy" | "plain";
  /** -1 for a PsychoPy mouse that saved only its final state. */
  t: number;
  x: number;
  y: number;
  /** PsychoPy's left, right and middle buttons, each -1 if it is absent. */
  buttons: number[];
}

/** The trackers that a header names in the manner of OpenSesame or of PsychoPy. */
export function namedTrackers(header: string[]): Tracker[] {
  const column = (name: string): number => columnNamed(header, name);
  return header.flatMap((name, x): Tracker[] => {
    const suffix = /^xpos([_ -].+)?$/i.exec(name);
    const prefix = /^(.+)\.x$/i.exec(name)?.[1];
    if (suffix) {
      const [t, y] = ["timestamps", "ypos"].map((part) => column(part + (suffix[1] ?? "")));
      return t >= 0 && y >= 0 ? [{ style: "mousetrap", t, x, y, buttons: [] }] : [];
    }
    if (prefix === undefined) return [];
    const [t, y, ...buttons] = ["time", "y", "leftButton", "rightButton", "midButton"].map((part) =>
      column(`${prefix}.${part}`),
    );
    return y >= 0 && (t >= 0 || buttons[0] >= 0) ? [{ style: "psychopy", t, x, y, buttons }] : [];
  });
}

/** The trackers of a table, or those that `columns` picks. A table with a row for each event has none. */
export function trackersIn({ header, rows }: Batch, { columns = {} }: ReadOptions): Tracker[] {
  const holdsLists = (column: number): boolean => isList(rows.find((row) => !isMissing(row[column]))?.[column]);
  const roles = ["t", "x", "y"] as const;
  const picked = namedTrackers(header).filter((tracker) => {
    const isPicked = roles.every((role) => !columns[role] || columnNamed(header, columns[role]) === tracker[role]);
    const hasLongName = tracker.style === "psychopy" || header[tracker.x].length > "xpos".length;
    return isPicked && (hasLongName || holdsLists(tracker.x));
  });
  if (picked.length > 0) return picked;
  const [t, x, y] = roles.map((role) =>
    columns[role]
      ? columnNamed(header, columns[role])
      : (candidates(header, COMMON_NAMES[role]).find(holdsLists) ?? -1),
  );
  return [t, x, y].every((column) => column >= 0 && holdsLists(column))
    ? [{ style: "plain", t, x, y, buttons: [] }]
    : [];
}

/** The one tracker to read. */
export function onlyTracker(file: string, header: string[], trackers: Tracker[]): Tracker {
  const timed = trackers.filter(({ t }) => t >= 0);
  if (timed.length <= 1) return timed[0] ?? trackers[0];
  const names = timed.map(({ x }) => header[x]);
  throw new InputError(
    `${file}: it holds ${names.length} mouse trackers (${names.map(quote).join(", ")}). Choose one, as in --columns x=${names[0]}.`,
  );
}
