import { createRandom, InputError, shuffle, type Random } from "@dismouse/preprocess";
import { range } from "d3-array";
import { pick, positionsOf, positionsWhere } from "./tables.ts";

/** Rows to fit on, and rows to score. */
export interface Fold {
  train: number[];
  test: number[];
}

/** A way to test on rows that were not fitted. */
export interface Split {
  /** What the test rows do not share with the training rows. */
  by: "person" | "recording" | "time" | "random";
  /** Whether near-copies of a test row can be among the training rows. A result must say so. */
  leaky: boolean;
  folds: Fold[];
}

/** Settings of every split. */
export interface SplitOptions {
  /** Default 5, or fewer if there are not that many people or recordings. `Infinity` leaves one out at a time. */
  folds?: number;
  /** Default 0. */
  seed?: number;
}

/** Tests on people who were not fitted. With `labels`, people who carry the same labels are spread over the folds. */
export function splitByPerson(
  people: readonly string[],
  { folds = 5, seed = 0, labels }: SplitOptions & { labels?: readonly string[] } = {},
): Split {
  const groups = [...positionsOf(people).values()];
  if (groups.length < 2) {
    throw new InputError(`Testing on unseen people needs 2 or more, and the data has ${groups.length}. Add people.`);
  }
  const strata = Map.groupBy(groups, (rows) => labels && JSON.stringify([...new Set(pick(labels, rows))].sort()));
  const foldOf = deal([...strata.values()], people.length, count(folds, groups.length), createRandom(seed, "person"));
  return { by: "person", leaky: false, folds: foldsFrom(foldOf) };
}

/**
 * Tests on other recordings of the people who were fitted. Someone with a single recording is fitted but never
 * tested. Two people's recordings may have the same name.
 */
export function splitByRecording(
  people: readonly string[],
  recordings: readonly string[],
  { folds = 5, seed = 0 }: SplitOptions = {},
): Split {
  const strata = [...positionsOf(people).values()]
    .map((rows) => [...Map.groupBy(rows, (row) => recordings[row]).values()])
    .filter((own) => own.length > 1);
  if (strata.length === 0) {
    throw new InputError("Testing on unseen recordings needs 2 or more of a person, and nobody has. Add recordings.");
  }
  const most = strata.reduce((largest, own) => Math.max(largest, own.length), 0);
  const foldOf = deal(strata, people.length, count(folds, most), createRandom(seed, "recording"));
  return { by: "recording", leaky: false, folds: foldsFrom(foldOf) };
}

/**
 * Tests on one stretch of every recording at a time. A gap of one window (`windowMs`, default 8000) lies between a test
 * window and any training window. Each recording needs a name of its own.
 */
export function splitByTime(
  recordings: readonly string[],
  startMs: ArrayLike<number>,
  { folds = 5, windowMs = 8000 }: { folds?: number; windowMs?: number } = {},
): Split {
  const ordered = [...positionsOf(recordings).values()].map((rows) => rows.sort((a, b) => startMs[a] - startMs[b]));
  const total = count(folds, recordings.length);
  const stretches = range(total).map((fold) => {
    const parts = ordered.map((rows) => {
      const test = rows.filter((_, i) => Math.floor((i * total) / rows.length) === fold);
      if (test.length === 0) return { train: rows, test };
      const [before, after] = [startMs[test[0]] - 2 * windowMs, startMs[test[test.length - 1]] + 2 * windowMs];
      const train = rows.filter((row) => startMs[row] <= before || startMs[row] >= after);
      return train.length > 0 ? { train, test } : { train: [], test: [] };
    });
    return { train: parts.flatMap((part) => part.train), test: parts.flatMap((part) => part.test) };
  });
  const usable = stretches.filter(({ test }) => test.length > 0);
  if (usable.length === 0) {
    throw new InputError(`No recording is long enough to split by time. Give some of ${windowMs / 250} s or more.`);
  }
  return { by: "time", leaky: false, folds: usable };
}

/** The DisMouse paper's split (section 4.2): each person's rows, at random. Overlapping windows leak across it. */
export function splitAtRandom(people: readonly string[], { folds = 5, seed = 0 }: SplitOptions = {}): Split {
  const strata = [...positionsOf(people).values()].map((rows) => rows.map((row) => [row]));
  const foldOf = deal(strata, people.length, count(folds, people.length), createRandom(seed, "random"));
  return { by: "random", leaky: true, folds: foldsFrom(foldOf) };
}

/** Takes the held-out rows out of every fold's training rows. They are still tested, and so are the others. */
export function holdOut(split: Split, held: readonly boolean[]): Split {
  const folds = split.folds.map(({ train, test }) => ({ train: train.filter((row) => !held[row]), test }));
  return { ...split, folds: folds.filter(({ train }) => train.length > 0) };
}

function count(folds: number, most: number): number {
  if (!(folds >= 2)) throw new InputError(`folds is ${folds}. Use 2 or more.`);
  return Math.min(Math.floor(folds), most);
}

// Deals each stratum's groups of rows round the folds, carrying on where the last stratum stopped.
function deal(strata: number[][][], rows: number, folds: number, random: Random): Int32Array {
  const foldOf = new Int32Array(rows).fill(-1);
  strata
    .flatMap((groups) => shuffle(groups, random))
    .forEach((group, turn) => group.forEach((row) => (foldOf[row] = turn % folds)));
  return foldOf;
}

function foldsFrom(foldOf: Int32Array): Fold[] {
  return range(foldOf.reduce((last, fold) => Math.max(last, fold)) + 1).map((fold) => ({
    train: positionsWhere(foldOf, (own) => own !== fold),
    test: positionsWhere(foldOf, (own) => own === fold),
  }));
}
