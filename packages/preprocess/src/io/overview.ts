import { EventKind, type MouseConfiguration, type Recording, type Screen } from "../recording.ts";
import { labelNames } from "./labels.ts";
import { sumTallies, type Logs } from "./logs.ts";
import type { SkippedFile } from "./parse-all.ts";
import type { FileReport, Tally } from "./report.ts";
import { median } from "./time-unit.ts";

const STEPS_SAMPLED = 5000;

/** One recording in an {@link Overview}. */
export interface RecordingOverview {
  user: string;
  session: string;
  events: number;
  clicks: number;
  durationMs: number;
  /** From the median time between moves. Absent if the cursor never moves. */
  pollingHz?: number;
  screen?: Screen;
  mouse?: MouseConfiguration;
}

/** What `inspect` shows. */
export interface Overview {
  people: number;
  recordings: number;
  events: number;
  clicks: number;
  durationMs: number;
  /** The lowest, median and highest over recordings. */
  pollingHz?: { low: number; median: number; high: number };
  screens: Screen[];
  labels: string[];
  dropped: Record<string, Tally>;
  repaired: Record<string, Tally>;
  warnings: string[];
  skipped: SkippedFile[];
  files: FileReport[];
  sessions: RecordingOverview[];
}

/** Sums up what was read, decided and dropped. */
export function overviewOf({ recordings, files, skipped, warnings }: Logs): Overview {
  const sessions = recordings.map(recordingOverview);
  const sum = (key: "events" | "clicks" | "durationMs"): number => sessions.reduce((total, one) => total + one[key], 0);
  const rates = sessions.flatMap(({ pollingHz }) => pollingHz ?? []).sort((a, b) => a - b);
  const screens = new Map(
    recordings.flatMap(({ screen }) => (screen ? [[`${screen.width}x${screen.height}`, screen]] : [])),
  );
  return {
    people: new Set(recordings.map(({ user }) => user)).size,
    recordings: recordings.length,
    events: sum("events"),
    clicks: sum("clicks"),
    durationMs: Math.round(1000 * sum("durationMs")) / 1000,
    pollingHz: rates.length > 0 ? { low: rates[0], median: median(rates), high: rates[rates.length - 1] } : undefined,
    screens: [...screens.values()],
    labels: labelNames(recordings),
    dropped: sumTallies(files, "dropped"),
    repaired: sumTallies(files, "repaired"),
    warnings,
    skipped,
    files,
    sessions,
  };
}

function recordingOverview({ user, session, t, event, screen, mouse }: Recording): RecordingOverview {
  const steps: number[] = [];
  let clicks = 0;
  for (let i = 0; i < t.length; i++) {
    if (event[i] === EventKind.down) clicks++;
    const betweenMoves = event[i] === EventKind.move && event[i - 1] === EventKind.move;
    if (betweenMoves && steps.length < STEPS_SAMPLED && t[i] > t[i - 1]) steps.push(t[i] - t[i - 1]);
  }
  // Whole milliseconds turn 60 Hz into steps of 16 and 17, whose mean is right where their median is not.
  const middle = median(steps);
  const usual = steps.filter((step) => Math.abs(step - middle) <= middle / 3);
  const pollingHz =
    usual.length > 0 ? Number(((1000 * usual.length) / usual.reduce((a, b) => a + b)).toPrecision(3)) : undefined;
  const durationMs = Math.round(1000 * (t[t.length - 1] - t[0])) / 1000;
  return { user, session, events: t.length, clicks, durationMs, pollingHz, screen, mouse };
}
