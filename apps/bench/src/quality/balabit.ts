import { fitForest, fitMlp, scoreRanking } from "@dismouse/eval";
import { MIN_MOVING, toWindows, type MouseWindow, type Recording } from "@dismouse/preprocess";
import { mean, range } from "d3-array";
import { balabit, balabitLegality, dealt, evenly, sampleOf } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import type { Protocol } from "../harness/experiment.ts";
import { besideFeatures } from "./compare.ts";

/** Windows that are judged together, and the people they are claimed to be. */
interface Trial {
  windows: MouseWindow[];
  claims: { person: string; legal: boolean }[];
}

// Bounds the memory that the windows' codes take.
const TRIALS_AT_ONCE = 40;

function sizes({ options }: Bench): { enrolled: number; strideMs: number } {
  return options.quick || options.people === "validation"
    ? { enrolled: 1000, strideMs: 4000 }
    : { enrolled: 3000, strideMs: 1000 };
}

export const intrusion: Protocol = {
  name: "balabit",
  describe: (bench) =>
    `Fitted on ${sizes(bench).enrolled} moving windows a person of Balabit's training files: the MLP for E_user, a forest ` +
    `for the features. The score is the claimed person's mean probability, over ` +
    (bench.options.people === "validation"
      ? "stretches of two held-out training files a person. "
      : "each labelled test file. ") +
    "The training files may have trained the decoder and E_nonuser.",
  run: (bench) =>
    besideFeatures(bench, { name: "balabit", data: ["balabit"], code: "user" }, async (representation) => {
      const { training, trials } = await (bench.options.people === "validation" ? heldOutFiles : testFiles)(bench);
      const windows = byPerson(dealt(bench, training)).flatMap((own) =>
        evenly(sampleOf(own).windows, sizes(bench).enrolled),
      );
      const fit = representation === "features" ? fitForest : fitMlp;
      const people = windows.map(({ track }) => track.recording.user);
      const { classes, probabilities } = await fit(await bench.represent(representation, windows), people, {
        seed: bench.options.seed,
      });
      const scores: number[] = [];
      for (let first = 0; first < trials.length; first += TRIALS_AT_ONCE) {
        const some = trials.slice(first, first + TRIALS_AT_ONCE);
        const { values } = await probabilities(
          await bench.represent(
            representation,
            some.flatMap((trial) => trial.windows),
          ),
        );
        let end = 0;
        for (const trial of some) {
          const rows = range(end, (end += trial.windows.length));
          for (const column of trial.claims.map(({ person }) => classes.indexOf(person))) {
            scores.push(mean(rows, (row) => values[row * classes.length + column]) ?? NaN);
          }
        }
      }
      const claims = trials.flatMap((trial) => trial.claims);
      const { auc, eer } = scoreRanking(
        claims.map(({ legal }) => legal),
        scores,
        claims.map(({ person }) => person),
      );
      return [
        { measure: "auc", label: "AUC", unit: "number", ...auc },
        { measure: "eer", label: "EER", unit: "share", ...eer },
      ];
    }),
};

async function testFiles(bench: Bench): Promise<{ training: Recording[]; trials: Trial[] }> {
  const legality = await balabitLegality(bench);
  const { strideMs } = sizes(bench);
  const trials = (await balabit(bench, "test_files")).flatMap((recording) => {
    const legal = legality.get(recording.session);
    if (legal === undefined) return [];
    const all = toWindows(recording, { strideMs });
    const moving = all.filter((window) => window.moving >= MIN_MOVING);
    // A file with no moving window still needs a score.
    return [{ windows: moving.length > 0 ? moving : all, claims: [{ person: recording.user, legal }] }];
  });
  return { training: await balabit(bench, "training_files"), trials };
}

// Ten stretches of each held-out file, about as long as a test file, are claimed by everyone in turn.
async function heldOutFiles(bench: Bench): Promise<{ training: Recording[]; trials: Trial[] }> {
  const groups = byPerson(await balabit(bench, "training_files"));
  const trials = groups.flatMap((own) =>
    own.slice(-2).flatMap((recording) => {
      const { windows } = sampleOf([recording], sizes(bench).strideMs);
      const claims = groups.map(([{ user }]) => ({ person: user, legal: user === recording.user }));
      return evenly(range(0, windows.length, 40), 10).map((start) => ({
        windows: windows.slice(start, start + 40),
        claims,
      }));
    }),
  );
  return { training: groups.flatMap((own) => own.slice(0, -2)), trials };
}

function byPerson(recordings: Recording[]): Recording[][] {
  return [...Map.groupBy(recordings, ({ user }) => user).values()];
}
