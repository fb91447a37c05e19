import {
  fitForest,
  fitMlp,
  fitStandardiser,
  positionsOf,
  predict,
  scoreIdentification,
  scoreRanking,
} from "@dismouse/eval";
import type { Classifier, Score } from "@dismouse/eval";
import { EventKind, rowOf, selectEvents, type Matrix, type Recording } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { sampleOf, sapimouse, sapimouseName, type Sample } from "../data/sets.ts";
import type { Bench, Representation } from "../harness/bench.ts";
import type { Measure, Protocol } from "../harness/experiment.ts";
import { besideFeatures } from "./compare.ts";

const data = ["sapimouse"];
const LEARNERS = { mlp: fitMlp, forest: fitForest };

/** A learner fitted to name the person in the enrolment windows. */
export function enrolled(
  bench: Bench,
  representation: Representation,
  learner: "mlp" | "forest" = "mlp",
): Promise<Classifier> {
  return bench.once(`${learner} on ${representation}`, async () => {
    const { windows, people } = (await sapimouse(bench)).enrolment;
    return LEARNERS[learner](await bench.represent(representation, windows), people, { seed: bench.options.seed });
  });
}

async function identify(
  bench: Bench,
  representation: Representation,
  probe?: Sample,
  learner?: "forest",
): Promise<Score> {
  const { windows, people } = probe ?? (await sapimouse(bench)).probe;
  const classifier = await enrolled(bench, representation, learner);
  return scoreIdentification(people, await predict(classifier, await bench.represent(representation, windows)));
}

export const identification: Protocol = {
  name: "identification",
  describe: (bench) =>
    `${sapimouseName(bench)}. An MLP is fitted on the 3-minute recordings, and names single windows of the 1-minute ones.`,
  run: (bench) =>
    besideFeatures(bench, { name: "identification", data, code: "user" }, async (representation) => [
      { measure: "accuracy", label: "accuracy", unit: "share", ...(await identify(bench, representation)) },
    ]),
};

export const leakage: Protocol = {
  name: "leakage",
  describe: () => "Identification from E_nonuser, by the better of the MLP and a forest. Lower is better.",
  run: (bench) =>
    besideFeatures(bench, { name: "leakage", data, code: "nonuser" }, async (representation) => {
      const mlp = await identify(bench, representation);
      const forest = await identify(bench, representation, undefined, "forest");
      const [learner, score] = mlp.value >= forest.value ? ["MLP", mlp] : ["forest", forest];
      return [{ measure: "accuracy", label: `accuracy (${learner})`, unit: "share", ...score }];
    }),
};

const CHANGES: [measure: string, label: string, change: (recording: Recording) => Recording][] = [
  ["accuracy_at_0.5", "accuracy at gain 0.5", (recording) => withGain(recording, 0.5)],
  ["accuracy_at_2", "accuracy at gain 2", (recording) => withGain(recording, 2)],
  ["accuracy_at_30_hz", "accuracy at 30 Hz", (recording) => thinned(recording, 30)],
];

export const gain: Protocol = {
  name: "gain",
  describe: () =>
    "Identification with the test coordinates scaled and rounded, or the test moves thinned to 30 Hz. " +
    "It imitates another mouse, without the person's adapting to it.",
  run: (bench) =>
    besideFeatures(bench, { name: "gain", data, code: "user" }, async (representation) => {
      const { recordings } = (await sapimouse(bench)).probe;
      const measures: Measure[] = [];
      for (const [measure, label, change] of CHANGES) {
        const score = await identify(bench, representation, sampleOf(recordings.map(change)));
        measures.push({ measure, label, unit: "share", ...score });
      }
      return measures;
    }),
};

export const verification: Protocol = {
  name: "verification",
  describe: () => "The same people. Cosine to each person's enrolment mean, with all pairs pooled. Lower is better.",
  run: (bench) =>
    besideFeatures(bench, { name: "verification", data, code: "user" }, async (representation) => {
      const { enrolment, probe } = await sapimouse(bench);
      let known = await bench.represent(representation, enrolment.windows);
      let unknown = await bench.represent(representation, probe.windows);
      if (representation === "features") [known, unknown] = [known, unknown].map(fitStandardiser(known));
      const templates = meansOf(known, enrolment.people);
      const eer = (probes: Vector[]): Score => {
        const pairs = probes.flatMap((claim) => templates.map((template) => ({ claim, template })));
        const same = pairs.map(({ claim, template }) => claim.person === template.person);
        const cosines = pairs.map(({ claim, template }) => cosine(claim.values, template.values));
        return scoreRanking(
          same,
          cosines,
          pairs.map(({ claim }) => claim.person),
        ).eer;
      };
      const windows = probe.people.map((person, row) => ({ person, values: Array.from(rowOf(unknown, row)) }));
      return [
        { measure: "eer_window", label: "EER, one window", unit: "share", ...eer(windows) },
        {
          measure: "eer_minute",
          label: "EER, the whole minute",
          unit: "share",
          ...eer(meansOf(unknown, probe.people)),
        },
      ];
    }),
};

interface Vector {
  person: string;
  values: number[];
}

function meansOf({ columns, values }: Matrix, people: string[]): Vector[] {
  return [...positionsOf(people)].map(([person, rows]) => ({
    person,
    values: Array.from({ length: columns }, (_, c) => sum(rows, (row) => values[row * columns + c]) / rows.length),
  }));
}

function cosine(a: number[], b: number[]): number {
  return sum(a, (value, i) => value * b[i]) / (Math.hypot(...a) * Math.hypot(...b) || 1);
}

function withGain(recording: Recording, factor: number): Recording {
  const scale = (position: number): number => Math.round(position * factor);
  return { ...recording, x: recording.x.map(scale), y: recording.y.map(scale) };
}

// Keeps the last move of each tick, as a slower logger would, and every other kind of event.
function thinned(recording: Recording, hertz: number): Recording {
  const { t, event } = recording;
  const tick = (i: number): number => Math.floor(((t[i] - t[0]) * hertz) / 1000);
  return selectEvents(recording, (i) => event[i] !== EventKind.move || tick(i) !== tick(i + 1));
}
