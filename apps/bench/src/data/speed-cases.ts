import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { classFigures, pick, positionsWhere, predict, type Learner } from "@dismouse/eval";
import { windowFeatures } from "@dismouse/features";
import { takeRows } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { range } from "d3-array";
import type { SpeedCase, SpeedContext } from "../speed/job.ts";
import { evenly, sampleOf } from "./sets.ts";

const TESTED = 2000;
const TOLERANCE = 0.02;

/**
 * Fitting a learner to name people from the 75 features, then predicting a few other windows, beside
 * `peers/learners.py`. Ours must be as accurate, within 2 points.
 */
export async function* learnerCases(
  context: SpeedContext,
  job: string,
  learner: Learner,
  variants: Record<string, unknown>[],
): AsyncGenerator<SpeedCase> {
  const sources = [
    {
      name: "SapiMouse 1–24",
      rows: 4000,
      paths: () => range(1, 25).map((person) => context.data(`sapimouse/user${person}`)),
    },
    { name: "Balabit", rows: 10_000, paths: () => [context.data("balabit/training_files")] },
  ];
  for (const { name, rows, paths } of sources) {
    const windows = evenly(sampleOf(await readRecordings(paths())).windows, rows + TESTED);
    const [x, people] = [windowFeatures(windows), windows.map(({ track }) => track.recording.user)];
    const tested = new Set(evenly(range(windows.length), TESTED));
    const [train, test] = [positionsWhere(people, (_, row) => !tested.has(row)), [...tested]];
    const [known, unknown, labels] = [takeRows(x, train), takeRows(x, test), pick(people, train)];
    const path = join(context.scratch, `${job}-${rows}.bin`);
    await writeFile(path, [known.values, unknown.values]);
    const accuracyOf = (predicted: string[]): number => classFigures(pick(people, test), predicted).accuracy;
    const ours = async (): Promise<string[]> => predict(await learner(known, labels), unknown);
    const accuracy = accuracyOf(await ours());
    yield {
      job,
      model: `${name}, ${train.length} windows`,
      amount: train.length,
      unit: "rows",
      ours,
      peers: [{ name: "scikit-learn", module: "learners", args: { job, path, labels }, tryEach: variants }],
      check(theirs) {
        const other = accuracyOf(theirs as string[]);
        if (other - accuracy > TOLERANCE)
          throw new Error(`${job}: our accuracy is ${accuracy}, and scikit-learn's ${other}.`);
      },
    };
  }
}
