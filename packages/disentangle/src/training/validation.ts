import {
  compileRows,
  frozen,
  mapValues,
  sizeOf,
  toShards,
  withRows,
  type Engine,
  type Parameters,
} from "@dismouse/engine";
import {
  createRandom,
  InputError,
  MIN_MOVING,
  toWindows,
  type MouseWindow,
  type Recording,
} from "@dismouse/preprocess";
import { greatestIndex, mean, sum } from "d3-array";
import { CODE_SIZE } from "../config.ts";
import type { Preset, Recipe } from "../preset.ts";
import { buildRows, WINDOW_SHAPES, writeWindow } from "../window-inputs.ts";
import type { TrainingConfig } from "./config.ts";
import { TrainingSet, type TrainingData } from "./set.ts";

const SHARDS = 32;
const WINDOWS_A_PERSON = 48;
// The losses that mean something on people whom the classifier heads have never seen.
const HELD_OUT_LOSSES = ["reconstruction", "timing", "route"] as const;
const IDENTIFICATION_WEIGHT = 0.1;

/** Scores weights on held-out people, the same rows each time. A lower `score` is better. */
export type Validate = (parameters: Parameters) => Promise<Record<string, number>>;

export function createValidation(
  { people, validation = [] }: TrainingData,
  config: TrainingConfig,
  { engine, preset, recipe }: { engine: Engine; preset: Preset; recipe: Recipe },
): Validate | undefined {
  if (validation.length === 0) return undefined;
  refuseOverlap(people, validation);
  const set = new TrainingSet({ people: validation });
  const random = createRandom("validation");
  const rows = buildRows(recipe.rowShapes, SHARDS * config.shardSize, (row) => recipe.drawRow(set, random, row));
  const shards = toShards(rows, mapValues(recipe.rowShapes, sizeOf), config.shardSize);
  const windows = set.people.map(({ sources }) => spreadWindows(sources.map(({ recording }) => recording)));
  const all = windows.flat();
  const inputs = buildRows(WINDOW_SHAPES, all.length, (row, i) =>
    writeWindow(row, all[i].track, all[i].start, preset.areaOf(all[i].track)),
  );

  return async (parameters) => {
    const weights = frozen(parameters);
    using losses = engine.compile(
      (tensors) => recipe.losses(weights, tensors),
      withRows(recipe.rowShapes, config.shardSize),
    );
    using encoders = compileRows(engine, (tensors) => preset.encoders.network(weights, tensors), WINDOW_SHAPES);
    const results = await losses.run(shards);
    const names = HELD_OUT_LOSSES.filter((name) => name in results[0]);
    const means = Object.fromEntries(names.map((name) => [name, mean(results, (result) => result[name][0]) as number]));
    const identification = nearestMeanAccuracy(
      (await encoders.run(inputs)).user,
      windows.map(({ length }) => length),
    );
    const score =
      sum(names, (name) => config.losses[name] * means[name]) + IDENTIFICATION_WEIGHT * (1 - identification);
    return { ...means, identification, score };
  };
}

function refuseOverlap(people: readonly Recording[], validation: readonly Recording[]): void {
  const trained = new Set(people.map(({ user }) => user));
  const shared = validation.find(({ user }) => trained.has(user));
  if (shared)
    throw new InputError(
      `${shared.user} is among both the training and the validation people. Keep each person in one.`,
    );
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
