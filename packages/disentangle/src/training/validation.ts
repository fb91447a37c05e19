import type { Learner, Parameters } from "@dismouse/engine";
import {
  createRandom,
  InputError,
  MIN_MOVING,
  toWindows,
  WINDOW_SAMPLES,
  type MouseWindow,
  type Recording,
  type Track,
} from "@dismouse/preprocess";
import { greatestIndex, mean, sum } from "d3-array";
import { CODE_SIZE } from "../config.ts";
import type { Stage } from "../preset.ts";
import { buildRows } from "../window-inputs.ts";
import { embedderOf } from "./embed.ts";
import type { TrainingRun } from "./run-stage.ts";
import { TrainingSet, type TrainingData } from "./set.ts";

const ROWS = 512;
const WINDOWS_A_PERSON = 48;
// The losses that mean something on people whom the classifier heads have never seen.
const HELD_OUT_LOSSES = ["reconstruction", "timing", "route"] as const;
const IDENTIFICATION_WEIGHT = 0.1;

/** The validation people, if there are any. None of them may train. */
export function validationSet({ people, validation = [] }: TrainingData): TrainingSet | undefined {
  const trained = new Set(people.map(({ user }) => user));
  const shared = validation.find(({ user }) => trained.has(user));
  if (shared)
    throw new InputError(
      `${shared.user} is among both the training and the validation people. Keep each person in one.`,
    );
  return validation.length > 0 ? new TrainingSet({ people: validation }, "validation") : undefined;
}

/** Gives a function that scores a stage's weights on the same held-out rows each time. A lower `score` is better. */
export async function createValidation(
  stage: Stage,
  earlier: Parameters,
  set: TrainingSet,
  { config, engine, preset }: TrainingRun,
): Promise<(learner: Learner, parameters: Parameters) => Promise<Record<string, number>>> {
  const [drawRow, random] = [await stage.sampler(set, embedderOf(engine, preset, earlier)), createRandom("validation")];
  const rows = buildRows(stage.rowShapes, Math.ceil(ROWS / config.batchSize) * config.batchSize, (row) =>
    drawRow(random, row),
  );
  const windows = set.people.map(({ sources }) =>
    spreadWindows(sources.map(({ recording }) => recording)).map(ownTrack),
  );
  return async (learner, parameters) => {
    const { means } = await learner.evaluate(rows);
    const names = HELD_OUT_LOSSES.filter((name) => name in means);
    const codes = await embedderOf(engine, preset, parameters)(windows.flat());
    const identification = nearestMeanAccuracy(
      codes,
      windows.map(({ length }) => length),
    );
    const score =
      sum(names, (name) => config.losses[name] * means[name]) + IDENTIFICATION_WEIGHT * (1 - identification);
    return { ...Object.fromEntries(names.map((name) => [name, means[name]])), identification, score };
  };
}

function ownTrack({ track, start }: MouseWindow): Track {
  const [x, y] = [track.x, track.y].map((samples) => samples.slice(start, start + WINDOW_SAMPLES));
  const [held, scrolled] = [track.held, track.scrolled].map((samples) => samples.slice(start, start + WINDOW_SAMPLES));
  return { ...track, x, y, held, scrolled };
}

/** Some windows of one person, in order and not overlapping. */
function spreadWindows(recordings: Recording[]): MouseWindow[] {
  const any = toWindows(recordings, { strideMs: 8000 });
  const moving = any.filter((window) => window.moving >= MIN_MOVING);
  const windows = moving.length > 0 ? moving : any;
  return windows.filter((_, i) => i % Math.ceil(windows.length / WINDOWS_A_PERSON) === 0);
}

/** Each person's first half enrols them, and their second half is matched by cosine. */
function nearestMeanAccuracy(codes: Float32Array, counts: number[]): number {
  let row = 0;
  const people = counts.map((count) =>
    Array.from({ length: count }, () => codes.subarray(row * CODE_SIZE, ++row * CODE_SIZE)),
  );
  const centres = people.map((rows) => {
    const total = rows[0].map((_, i) => sum(rows.slice(0, Math.ceil(rows.length / 2)), (code) => code[i]));
    const length = Math.hypot(...total);
    return total.map((value) => value / length);
  });
  const nearest = (code: Float32Array): number | undefined =>
    greatestIndex(centres, (centre) => sum(code, (value, i) => value * centre[i]));
  return (
    mean(
      people.flatMap((rows, person) =>
        rows.slice(Math.ceil(rows.length / 2)).map((code) => Number(nearest(code) === person)),
      ),
    ) ?? 0
  );
}
