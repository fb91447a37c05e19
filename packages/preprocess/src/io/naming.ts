import { InputError } from "../errors.ts";
import type { Recording } from "../recording.ts";
import type { Format, LogFile, TimeUnit } from "./options.ts";
import { counted, quote, someOf } from "./report.ts";

const PERSON = /^(user|u|participant|p|pp|subject|subj|sub|person|respondent)[-_ ]?\d+$/i;
const SESSION_FOLDER = /^((session|ses|day|run|visit|week|task|block|trial)[-_ ]?\d+|\d{4}-\d\d-\d\d|mouse|beh)$/i;

/** What a file's path says of its recordings. */
export interface PathNames {
  user: string;
  session: string;
  labels: Record<string, string>;
  /** How the person was chosen, for the report. */
  reason: string;
}

/** The folders of a file, then its name without extension. */
export function pathParts({ name, path = name }: LogFile): string[] {
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  return [...parts.slice(0, -1), (parts.at(-1) ?? "").replace(/(?<=.)(\.[a-z]\w*?)?(\.gz)?$/i, "")];
}

/** The folder names the person and the file the session, unless a pattern or the layout says otherwise. */
export function namesInPath(file: LogFile, filePerPerson: boolean, pattern?: string): PathNames {
  const parts = pathParts(file);
  const session = parts[parts.length - 1];
  const folder = parts.slice(0, -1).findLast((part) => !SESSION_FOLDER.test(part));
  const inOwnFolder = (folder !== undefined && PERSON.test(folder)) || Boolean(file.inFolder?.includes("/"));
  const byFolder =
    folder !== undefined && (inOwnFolder || !filePerPerson) && (PERSON.test(folder) || !PERSON.test(session));
  const names = { user: byFolder ? folder : session, session, labels: {} };
  if (pattern === undefined) return { ...names, reason: byFolder ? "the folder's name" : "the file's name" };

  const source = pattern.split(/(\{\w+\}|\*)/).map((piece, index) => {
    if (index % 2 === 0) return RegExp.escape(piece);
    return piece === "*" ? "[^/]*" : `(?<${piece.slice(1, -1)}>[^/]+?)`;
  });
  const match = new RegExp(`(?:^|/)${source.join("")}$`).exec(file.path ?? file.name);
  if (!match) {
    throw new InputError(
      `${file.name}: the path does not end like ${quote(pattern)}. Mend "path" in the data-set file.`,
    );
  }
  const { user = names.user, session: named = session, ...labels } = { ...match.groups };
  return { user, session: named, labels, reason: `the pattern ${pattern}` };
}

/** A recording with the file that it came from. */
export interface Sourced {
  recording: Recording;
  file: LogFile;
  layout: Format;
  /** The unit of time in the file. */
  unit: TimeUnit;
  /** The session's name before any renaming. */
  loggedSession: string;
}

/** SapiMouse and Balabit each have a `user7`. Read together, such people gain their data set's name. */
export function tellPeopleApart(all: Sourced[]): string[] {
  const dataSet = ({ layout }: Sourced): string => (layout === "sapimouse" || layout === "balabit" ? layout : "");
  const renamed = new Set<string>();
  for (const [user, group] of Map.groupBy(all, ({ recording }) => recording.user)) {
    if (new Set(group.map(dataSet).filter(Boolean)).size < 2) continue;
    for (const source of group.filter(dataSet)) renamed.add((source.recording.user = `${dataSet(source)}/${user}`));
  }
  if (renamed.size === 0) return [];
  return [
    `Renamed ${counted(renamed.size, "person", "people")} whose id is in two data sets: ${someOf([...renamed], 2)}.`,
  ];
}

/**
 * Renames sessions that share a person and a name with another, so that no later step can merge them. Each gains the
 * nearest part of its path that tells it from the others. Returns a notice if any was renamed.
 */
export function tellApart(all: Sourced[]): string[] {
  const key = ({ user, session }: Recording): string => JSON.stringify([user, session]);
  const groups = Map.groupBy(all, ({ recording }) => key(recording));
  const taken = new Set(groups.keys());
  const renamed: string[] = [];
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    const paths = group.map(({ file }) => pathParts(file).reverse());
    const depths = [...Array(Math.max(...paths.map((path) => path.length))).keys()];
    const telling: number[] = [];
    const prefixes = (some: number[]): string[] =>
      paths.map((path) =>
        some
          .flatMap((depth) => path[depth] ?? [])
          .reverse()
          .join("/"),
      );
    for (const depth of depths) {
      if (new Set(prefixes([...telling, depth])).size > new Set(prefixes(telling)).size) telling.push(depth);
    }
    prefixes(telling).forEach((prefix, index) => {
      const { recording } = group[index];
      const name = prefix ? `${prefix}/${recording.session}` : recording.session;
      recording.session = name;
      if (!prefix && index === 0) return;
      for (let repeat = 2; taken.has(key(recording)); repeat++) recording.session = `${name}#${repeat}`;
      taken.add(key(recording));
      renamed.push(recording.session);
    });
  }
  if (renamed.length === 0) return [];
  return [`Renamed ${counted(renamed.length, "session")} whose name the same person has twice: ${someOf(renamed, 3)}.`];
}
