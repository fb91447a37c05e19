import {
  crossValidate,
  fitMlp,
  pick,
  scoreIdentification,
  splitByRecording,
  splitByTime,
  type Score,
  type Split,
} from "@dismouse/eval";
import { windowFeatures } from "@dismouse/features";
import { InputError, takeRows, type JobOptions, type MouseWindow } from "@dismouse/preprocess";
import type { WindowCodes } from "../embeddings.ts";
import { movingRows, rowsByPerson, spread } from "./sampling.ts";

/** How often one window names its person, from each representation. */
export interface Identification {
  /** What a tested window does not share with the fitted ones. */
  split: Split["by"];
  people: number;
  /** The windows that were tested. */
  windows: number;
  scores: Record<"user" | "features" | "nonuser", Score>;
}

// These bound the time that the report takes, whatever the size of its input.
const MAX_PEOPLE = 200;
const MAX_WINDOWS = 8000;

/** Fits an MLP to some of each person's recordings and tests it on the others or, failing that, on other stretches. */
export async function identifyPeople(
  allWindows: readonly MouseWindow[],
  codes: WindowCodes,
  { seed = 0, signal, onProgress }: JobOptions & { seed?: number } = {},
): Promise<Identification | undefined> {
  const everyone = spread(rowsByPerson(allWindows, movingRows(allWindows)), MAX_PEOPLE);
  const thinned = everyone.map((own) => spread(own, Math.floor(MAX_WINDOWS / everyone.length)));
  const repeated = thinned.filter((own) => new Set(own.map((row) => allWindows[row].track.recording)).size > 1);
  const byRecording = repeated.length >= Math.max(2, thinned.length / 2);
  const rows = (byRecording ? repeated : thinned).flat();
  const windows = pick(allWindows, rows);
  const people = windows.map(({ track }) => track.recording.user);
  const recordings = windows.map(({ track }) => JSON.stringify([track.recording.user, track.recording.session]));
  const split = byRecording ? largerHalfFitted(people, recordings, seed) : byTime(windows, recordings);
  const tested = split?.folds.flatMap(({ test }) => pick(people, test)) ?? [];
  if (!split || new Set(tested).size < 2) return undefined;

  const inputs = [takeRows(codes.user, rows), windowFeatures(windows), takeRows(codes.nonuser, rows)];
  const scores: Score[] = [];
  for (const x of inputs) {
    const { truth, predicted } = await crossValidate(x, people, split, { learner: fitMlp, seed, signal });
    scores.push(scoreIdentification(truth, predicted, { seed }));
    onProgress?.(scores.length, inputs.length);
  }
  const [user, features, nonuser] = scores;
  return { split: split.by, people: new Set(tested).size, windows: tested.length, scores: { user, features, nonuser } };
}

/** Halves each person's recordings at random, and fits on the half with more windows. */
function largerHalfFitted(people: readonly string[], recordings: readonly string[], seed: number): Split {
  const split = splitByRecording(people, recordings, { folds: 2, seed });
  const [first, second] = split.folds.map(({ test }) => Map.groupBy(test, (row) => people[row]));
  const halves = [...first].map(([person, rows]) =>
    [rows, second.get(person) ?? []].sort((a, b) => b.length - a.length),
  );
  return {
    ...split,
    folds: [{ train: halves.flatMap(([larger]) => larger), test: halves.flatMap(([, smaller]) => smaller) }],
  };
}

function byTime(windows: readonly MouseWindow[], recordings: readonly string[]): Split | undefined {
  try {
    return splitByTime(
      recordings,
      windows.map(({ startMs }) => startMs),
      { folds: 3 },
    );
  } catch (error) {
    // Recordings too short to split are no fault here: the report says that it cannot test them.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
