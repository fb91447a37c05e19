import {
  crossValidate,
  fitMlp,
  pick,
  positionsOf,
  scoreClasses,
  splitByPerson,
  splitByRecording,
  splitByTime,
} from "@dismouse/eval";
import { compareNatural, simulate, type Recording } from "@dismouse/preprocess";
import { activities, dealt, sampleOf, TASKS } from "../data/sets.ts";
import type { Bench, Representation } from "../harness/bench.ts";
import type { Measure, Protocol } from "../harness/experiment.ts";
import { besideFeatures } from "./compare.ts";

export const task: Protocol = {
  name: "task",
  describe: ({ options }) =>
    options.people === "evaluation"
      ? `The activities ${TASKS.join(", ")}, leaving one person out; the MLP's pooled predictions. ` +
        "The same four people did the activities that are used for validation."
      : "The other four activities, by recording and by time since few people did them; and simulated people's tasks, on unseen people.",
  run: (bench) =>
    besideFeatures(bench, { name: "task", data: ["activities"], code: "nonuser" }, async (representation) => {
      const recordings = await activities(bench);
      if (bench.options.people === "evaluation")
        return recognise(bench, representation, recordings, "activity", "person");
      const simulated = dealt(bench, simulate({ people: 5, sessions: 1, seconds: 90, seed: 61 }), "task");
      const [real] = await recognise(bench, representation, recordings, "activity", "recording");
      const [made] = await recognise(bench, representation, simulated, "task", "person");
      const [later] = await recognise(bench, representation, recordings, "activity", "time");
      return [
        real,
        { ...later, measure: "balanced_accuracy_by_time", label: "balanced accuracy, split by time" },
        { ...made, measure: "balanced_accuracy_simulated", label: "balanced accuracy, simulated" },
      ];
    }),
};

async function recognise(
  bench: Bench,
  representation: Representation,
  recordings: Recording[],
  label: string,
  unseen: "person" | "recording" | "time",
): Promise<Measure[]> {
  const { windows, people } = sampleOf(recordings);
  const labels = windows.map(({ track }) => track.recording.labels[label]);
  const sessions = windows.map(({ track }) => track.recording.session);
  const split = {
    person: () => splitByPerson(people, { folds: Infinity }),
    recording: () => splitByRecording(labels, sessions),
    time: () =>
      splitByTime(
        sessions,
        windows.map(({ startMs }) => startMs),
        { folds: 2 },
      ),
  }[unseen]();
  const x = await bench.represent(representation, windows);
  const { rows, truth, predicted } = await crossValidate(x, labels, split, {
    learner: fitMlp,
    seed: bench.options.seed,
  });
  const tested = pick(people, rows);
  const { balancedAccuracy } = scoreClasses(truth, predicted, tested);
  const each = [...positionsOf(tested)]
    .sort(([a], [b]) => compareNatural(a, b))
    .map(([person, own]): Measure => {
      const { accuracy } = scoreClasses(pick(truth, own), pick(predicted, own), pick(tested, own));
      return {
        measure: `accuracy_${person}`,
        label: `accuracy for ${person}`,
        unit: "share",
        ...accuracy,
        chance: balancedAccuracy.chance,
      };
    });
  return [{ measure: "balanced_accuracy", label: "balanced accuracy", unit: "share", ...balancedAccuracy }, ...each];
}
