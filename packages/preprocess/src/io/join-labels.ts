import { InputError } from "../errors.ts";
import type { LabelInterval, Recording } from "../recording.ts";
import { without } from "./configuration.ts";
import type { LabelFile, LabelRow } from "./label-file.ts";
import { labelNames } from "./labels.ts";
import { pathParts, type Sourced } from "./naming.ts";
import { TIME_UNITS } from "./options.ts";
import { counted, quote, someOf } from "./report.ts";

const DAY_MS = 86_400_000;

/** Turns a time in a labels file into one on a recording's clock. */
type Timing = (time: number, source: Sourced) => number;

interface Match {
  row: LabelRow;
  source: Sourced;
  startMs: number;
  endMs: number;
}

/** Gives recordings the labels of a file. Returns notices of the rows and the recordings that found no partner. */
export function joinLabels(sources: Sourced[], file: LabelFile): string[] {
  const named = rowsBySource(sources, file.rows);
  const notices: string[] = [];
  const tried = timings(file).map(([timing, note]) => {
    const all = named.map(({ row, source }) => ({
      row,
      source,
      startMs: timing(row.start, source),
      endMs: timing(row.end, source),
    }));
    return {
      note,
      matches: all.filter(
        ({
          source: {
            recording: { t },
          },
          startMs,
          endMs,
        }) => startMs <= t[t.length - 1] && endMs > t[0],
      ),
    };
  });
  const chosen = tried.find(({ matches }) => matches.some(isOnTheClock));
  const { matches, note } = chosen ?? tried[0];
  if (note) notices.push(`${file.name}: ${note}.`);
  if (!chosen && matches.some(({ row }) => isTimed(row))) {
    throw new InputError(
      `${file.name}: its times are not on the logs' clock. If they count from each recording's start, name their unit, as in start_s or start_ms.`,
    );
  }

  const matched = new Set(matches.map(({ row }) => row));
  const unmatched = file.rows.filter((row) => !matched.has(row)).map(describe);
  if (unmatched.length > 0) {
    notices.push(
      `${file.name}: ${counted(unmatched.length, "row matches", "rows match")} no recording: ${someOf(unmatched, 3)}.`,
    );
  }
  const bySource = Map.groupBy(matches, ({ source }) => source.recording);
  if (bySource.size < sources.length) {
    notices.push(`${file.name}: it has no row for ${counted(sources.length - bySource.size, "recording")}.`);
  }
  const had = labelNames(bySource.keys());
  const replaced = new Set(
    [...matched].flatMap(({ labels }) => labels.map(([name]) => name)).filter((name) => had.includes(name)),
  );
  if (replaced.size > 0) notices.push(`${file.name}: its values replace the logs' own for ${someOf([...replaced])}.`);
  for (const [recording, own] of bySource) apply(recording, own);
  return notices;
}

const isTimed = ({ start, end }: LabelRow): boolean => start > -Infinity || end < Infinity;

// An interval with no end covers a recording from any distance, so covering one does not show that the clocks agree.
function isOnTheClock({ source, startMs, endMs }: Match): boolean {
  const { t } = source.recording;
  return [startMs, endMs].some((ms) => ms > t[0] - DAY_MS && ms < t[t.length - 1] + DAY_MS);
}

function describe({ place, user, session }: LabelRow): string {
  const ids = [user, session].filter(Boolean).map(quote).join(", ");
  return ids ? `${place} (${ids})` : place;
}

// A session answers to its final name, to the name that it had in its log, and to the name of its file.
function rowsBySource(sources: Sourced[], rows: LabelRow[]): Pick<Match, "row" | "source">[] {
  const index = Map.groupBy(rows, ({ user, session }) => JSON.stringify([user, session]));
  return sources.flatMap((source) => {
    const { recording, file, loggedSession } = source;
    const sessions = new Set([
      "",
      recording.session,
      loggedSession,
      file.name,
      file.name.split("/").at(-1),
      pathParts(file).at(-1),
    ]);
    const keys = [...sessions].flatMap((session) =>
      ["", recording.user].map((user) => JSON.stringify([user, session])),
    );
    return keys.flatMap((key) => index.get(key) ?? []).map((row) => ({ row, source }));
  });
}

/** The readings of a file's times. A later one counts only if the earlier puts every interval outside the logs. */
function timings({ unit }: LabelFile): [Timing, note?: string][] {
  const scaled = (time: number, scale: number): number => (scale === 1 ? time : Math.round(time * scale * 1000) / 1000);
  const onClock: Timing = (time, source) => scaled(time, TIME_UNITS[unit ?? source.unit]);
  if (!unit)
    return [[onClock], [(time) => time, "its times fall outside the logs in their own unit, so they are read as ms"]];
  const elapsed: Timing = (time, source) => source.recording.t[0] + onClock(time, source);
  return [[onClock], [elapsed, "its times fall outside the logs' clocks, so they count from each recording's start"]];
}

function apply(recording: Recording, matches: Match[]): void {
  const cells = matches.flatMap((match) => match.row.labels.map(([name, value]) => ({ ...match, name, value })));
  for (const [name, all] of Map.groupBy(cells, (cell) => cell.name)) {
    const clash = (a: (typeof all)[number], b: (typeof all)[number]): InputError =>
      new InputError(
        `${b.row.place}: ${name} is ${quote(b.value)} here and ${quote(a.value)} at ${a.row.place}, both for ${recording.user}, ` +
          `${recording.session}. Keep one, or tell them apart by session or time.`,
      );
    // A session's own row wins over its person's.
    const rank = ({ row }: Match): number => (row.session ? 2 : 0) + (row.user ? 1 : 0);
    const whole = all.filter(({ row }) => !isTimed(row)).sort((a, b) => rank(b) - rank(a));
    const rival = whole.find((cell) => rank(cell) === rank(whole[0]) && cell.value !== whole[0].value);
    if (rival) throw clash(whole[0], rival);

    const timed = all
      .filter(({ row, startMs, endMs }) => isTimed(row) && startMs < endMs)
      .sort((a, b) => a.startMs - b.startMs);
    const intervals: LabelInterval[] = [];
    timed.forEach((cell, k) => {
      const last = intervals.at(-1);
      // An interval with no end lasts until the next one starts.
      if (last?.endMs === Infinity && last.startMs < cell.startMs) last.endMs = cell.startMs;
      if (!last || last.endMs <= cell.startMs)
        intervals.push({ startMs: cell.startMs, endMs: cell.endMs, value: cell.value });
      else if (last.value === cell.value) last.endMs = Math.max(last.endMs, cell.endMs);
      else throw clash(timed[k - 1], cell);
    });

    recording.labels =
      whole.length > 0 ? { ...recording.labels, [name]: whole[0].value } : without(recording.labels, [name]);
    recording.intervals =
      intervals.length > 0 ? { ...recording.intervals, [name]: intervals } : without(recording.intervals ?? {}, [name]);
    if (Object.keys(recording.intervals).length === 0) delete recording.intervals;
  }
}
