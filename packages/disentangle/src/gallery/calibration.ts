import { InputError, type JobOptions } from "@dismouse/preprocess";
import { bisectLeft, median, quantileSorted, range } from "d3-array";
import type { Gallery } from "./gallery.ts";
import shipped from "./shipped.json" with { type: "json" };
import { evenly, similarity, summarise, type Embedder, type Summary, type Trace } from "./traces.ts";

/** The scores that impostors reach under one model. It holds nothing of any one person. */
export interface Calibration {
  /** The model's id. */
  model: string;
  people: number;
  /** For growing amounts of movement, evenly spaced quantiles of the scores, from the least to the most. */
  levels: { seconds: number; scores: number[] }[];
}

/** The score to beat after some seconds of movement. */
export type Thresholds = (movingSeconds: number) => number;

const RUN_WINDOWS = [1, 2, 4, 8, 16, 32];
const RUNS_A_PERSON = 12;
const MOST_PEOPLE = 150;
// The rule of three: a rate cannot be told from 0 until 3 errors are expected. Only pairs of people are independent.
const EXPECTED_ERRORS = 3;

/** The calibration that ships, from 12 people of SapiMouse, if it was made with this model. */
export function shippedCalibration({ id }: Pick<Embedder, "id">): Calibration | undefined {
  return shipped.model === id ? shipped : undefined;
}

/** Scores stretches of each person's movement against everyone else in a gallery. */
export async function calibrate(model: Embedder, gallery: Gallery, options?: JobOptions): Promise<Calibration> {
  const everyone = [...(await gallery.traces(model, options)).values()];
  const traces = evenly(everyone, MOST_PEOPLE);
  const templates = traces.map((trace) => summarise(trace));
  const levels: Calibration["levels"] = [];
  for (const windows of traces.length > 1 ? RUN_WINDOWS : []) {
    const runs = traces.map((trace) => runsOf(trace, windows));
    const seconds = median(runs.flat(), (run) => run.seconds) ?? 0;
    if (seconds <= (levels.at(-1)?.seconds ?? 0)) continue;
    const scores = runs.flatMap((own, person) =>
      templates.flatMap((template, other) => (other === person ? [] : own.map((run) => similarity(run, template)))),
    );
    levels.push({ seconds, scores: Array.from(Float64Array.from(scores).sort()) });
  }
  return { model: model.id, people: traces.length, levels };
}

/** The lowest false-accept rate that a calibration on this many people can support. */
export function leastFalseAccept({ people }: Pick<Calibration, "people">): number {
  return Math.min(1, EXPECTED_ERRORS / ((people * (people - 1)) / 2 || 1));
}

/** How thresholds are chosen. */
export interface ThresholdOptions extends JobOptions {
  /** The share of impostors' recordings that may pass. */
  falseAccept?: number;
  /** Replaces both the gallery's own calibration and the one that ships. */
  calibration?: Calibration;
}

/**
 * The gallery's own people are the best guide to its impostors. If they are too few, the shipped calibration stands in,
 * raised wherever the gallery shows that its people are more alike than those were.
 */
export async function thresholdsFor(
  model: Embedder,
  gallery: Gallery,
  rate: number,
  { calibration, ...job }: ThresholdOptions,
): Promise<Thresholds | InputError> {
  if (!(rate > 0 && rate <= 1))
    throw new InputError(`The false-accept rate is ${rate}. Give a share above 0, such as 0.05.`);
  if (calibration && calibration.model !== model.id) {
    throw new InputError("The calibration was made with another model. Calibrate again with this one.");
  }
  if (rate === 1) return () => -Infinity;
  const own = calibration ?? (await calibrate(model, gallery, job));
  if (leastFalseAccept(own) <= rate) return (seconds) => thresholdAt(own, rate, seconds);
  const standIn = calibration ? undefined : shippedCalibration(model);
  if (standIn && leastFalseAccept(standIn) <= rate) {
    return (seconds) => Math.max(thresholdAt(standIn, rate, seconds), thresholdAt(own, rate, seconds));
  }
  return tooSmall(rate, Math.max(own.people, standIn?.people ?? 0));
}

function tooSmall(rate: number, people: number): InputError {
  const needed = Math.ceil(0.5 + Math.sqrt(0.25 + (2 * EXPECTED_ERRORS) / rate));
  const least = Math.ceil(1000 * leastFalseAccept({ people })) / 1000;
  const remedies = [
    least < 1 && `ask for ${least} or more`,
    needed <= MOST_PEOPLE && `enrol or calibrate on ${needed} people or more`,
  ].filter(Boolean);
  return new InputError(
    `A false-accept rate of ${rate} is too low for this model's calibration, which rests on ${people} ${people === 1 ? "person" : "people"}. ` +
      `To go on, ${remedies.join(", or ") || "ask for a higher rate, and enrol more people"}.`,
  );
}

function thresholdAt({ levels }: Calibration, rate: number, seconds: number): number {
  if (levels.length === 0) return -Infinity;
  const next = bisectLeft(
    levels.map((level) => level.seconds),
    seconds,
  );
  const [below, above] = [levels[Math.max(0, next - 1)], levels[Math.min(levels.length - 1, next)]];
  const [low, high] = [below, above].map(({ scores }) => quantileSorted(scores, 1 - rate) ?? Infinity);
  return below === above
    ? low
    : low + ((high - low) * Math.log(seconds / below.seconds)) / Math.log(above.seconds / below.seconds);
}

// Everyone gives the same number of runs, repeated if need be, so that every pair of people counts alike.
function runsOf(trace: Trace, windows: number): Summary[] {
  const length = Math.min(windows, trace.seconds.length);
  const starts = trace.seconds.length - length + 1;
  return range(RUNS_A_PERSON).map((run) => {
    const first = Math.floor(((run + 0.5) * starts) / RUNS_A_PERSON);
    return summarise(trace, first, first + length);
  });
}
