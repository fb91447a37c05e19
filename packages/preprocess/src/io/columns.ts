import { InputError } from "../errors.ts";
import type { Role, TimeUnit } from "./options.ts";
import { quote, someOf } from "./report.ts";

const UNIT_WORDS: [RegExp, TimeUnit][] = [
  [/^(s|secs?|seconds)$/, "s"],
  [/^(ms|msecs?|millis|milliseconds)$/, "ms"],
  [/^(us|µs|μs|usecs?|micros|microseconds)$/, "us"],
  [/^(ns|nanos|nanoseconds)$/, "ns"],
];

// The files of a folder repeat one header, which every layout looks through.
const knownWords = new Map<string, string[]>();

function wordsOf(name: string): string[] {
  if (knownWords.size > 10_000) knownWords.clear();
  return knownWords.getOrInsertComputed(
    name,
    () =>
      name
        .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ")
        .toLowerCase()
        .match(/[\p{L}\d]+/gu) ?? [],
  );
}

/** The unit that a column's name ends in, as in `time_ms` or `Time (s)`. */
export function unitInName(name: string): TimeUnit | undefined {
  const last = wordsOf(name).at(-1) ?? "";
  return UNIT_WORDS.find(([pattern]) => pattern.test(last))?.[1];
}

/** A column's name without its letter case, punctuation and unit. */
export function plainName(name: string): string {
  const words = wordsOf(name);
  const hasUnit = words.length > 1 && (unitInName(name) || /^(px|pixels?)$/.test(words[words.length - 1]));
  return words.slice(0, hasUnit ? -1 : undefined).join("");
}

const axis = (a: string): RegExp[] => [
  new RegExp(
    `^(${a}|${a}(pos|position|coord|coordinate)s?|(pos|position|point|coords?|coordinates?|mouse|cursor)${a})$`,
  ),
  new RegExp(`^client${a}$`),
  new RegExp(`^page${a}$`),
  new RegExp(`^screen${a}$`),
];

/** The plain names of each role. A later pattern counts only if no column matches an earlier one. */
export const COMMON_NAMES = {
  t: [
    /^client(time|timestamp)$/,
    /^(t|ts|times?|timestamps?|datetime|(event|unix|epoch)time(stamp)?)$/,
    /^(elapsed|elapsedtime|timeelapsed|epoch|ms|millis|milliseconds|seconds|date|(record|server)timestamp)$/,
  ],
  x: axis("x"),
  y: axis("y"),
  user: [
    /^(user|subject|participant|person|respondent)(id|nr|no|number|name|code)?$/,
    /^(subj|subjid|sub|uid|pid|ppt|prolificpid|workerid)$/,
  ],
  session: [/^(session|recording)(id|nr|no|number|name)?$/],
  trial: [/^trial(id|nr|no|num|number|index)?$/, /^(counttrial|mtid)$/],
  block: [/^(task|block)(id|nr|no|number)?$/],
  event: [/^(event|eventtype|eventname|type|state|action|kind|mouseevent)$/],
  button: [/^(button|mousebutton|btn)$/],
  pressed: [/^(pressed|ispressed|buttons|buttonstate|buttondown|mousedown|isdown|leftbutton|click|clicked)$/],
} satisfies Record<string, RegExp[]>;

/** The columns that go by the best of a role's common names. */
export function candidates(header: string[], patterns: RegExp[]): number[] {
  const names = header.map(plainName);
  for (const pattern of patterns) {
    const found = names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
    if (found.length > 0) return found;
  }
  return [];
}

/** The column of this name, exactly or apart from case and punctuation; -1 if there is none. */
export function columnNamed(header: string[], name: string): number {
  const loose = (text: string): string => wordsOf(text).join("");
  return header.includes(name) ? header.indexOf(name) : header.findIndex((other) => loose(other) === loose(name));
}

/** The names in a `--columns` value, which joins several with `+`. */
export function namedColumns(file: string, header: string[], role: string, names: string): number[] {
  return (header.includes(names) ? [names] : names.split("+")).map((name) => {
    const column = columnNamed(header, name);
    if (column >= 0) return column;
    throw new InputError(
      `${file}: there is no column ${quote(name)} to read ${role} from. Choose among ${someOf(header.map(quote), 20)}.`,
    );
  });
}

/** The one column among the candidates for a role, or -1. Several are an error. */
export function onlyOne(file: string, header: string[], role: Role, found: number[]): number {
  if (found.length <= 1) return found[0] ?? -1;
  const names = found.map((column) => header[column]);
  const remedy = new Set(names).size > 1 ? `Choose one, as in --columns ${quote(`${role}=${names[0]}`)}` : "Rename one";
  const what = role === "t" ? "time" : role;
  throw new InputError(`${file}: the ${what} could be in column ${names.map(quote).join(" or ")}. ${remedy}.`);
}

/** The columns that name the person and the session (or else the trial), by their common names. */
export function idColumns(header: readonly string[]): { user?: string; session?: string } {
  const find = (patterns: RegExp[]): string | undefined => header[candidates([...header], patterns)[0]];
  return { user: find(COMMON_NAMES.user), session: find([...COMMON_NAMES.session, ...COMMON_NAMES.trial]) };
}
