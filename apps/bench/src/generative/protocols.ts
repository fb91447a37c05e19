import { anonymise, restyle, vary } from "@dismouse/augment";
import {
  crossValidate,
  fitForest,
  pick,
  predict,
  scoreMean,
  scoreRanking,
  splitByPerson,
  stackRows,
  columnOf,
} from "@dismouse/eval";
import { motionFeatures, windowFeatures } from "@dismouse/features";
import { windowPixels, type Matrix, type Recording } from "@dismouse/preprocess";
import { bestAttack, evidenceOf, fitAttackers, type Attack, type Evidence } from "@dismouse/report/audit";
import { sampleOf, sapimouse, sapimouseName, type Sample } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import type { Measure, Protocol } from "../harness/experiment.ts";
import { enrolled } from "../quality/identity.ts";
import { generated, isBrief } from "./part.ts";

export const realism: Protocol = {
  name: "realism",
  describe: (bench) =>
    `${sapimouseName(bench)}. A forest on the 75 features tells windows of the 1-minute recordings from those of ` +
    "their variations (a new x_T), split by person. 0.5 is ideal.",
  run: (bench) =>
    generated(bench, "realism", ["sapimouse"], async (): Promise<Measure[]> => {
      const { seed } = bench.options;
      const real = (await sapimouse(bench)).probe;
      const fake = sampleOf(await vary(await bench.model(), real.recordings, { seed }));
      const people = [...real.people, ...fake.people];
      const labels = people.map((_, row) => (row < real.people.length ? "real" : "fake"));
      const x = stackRows(await bench.represent("features", real.windows), windowFeatures(fake.windows));
      const { rows, truth, classes, probabilities } = await crossValidate(x, labels, splitByPerson(people, { seed }), {
        learner: fitForest,
        seed,
      });
      const isFake = truth.map((label) => label === "fake");
      const { auc } = scoreRanking(isFake, columnOf(probabilities, classes.indexOf("fake")), pick(people, rows));
      const originals = new Set(real.windows.map((window) => windowPixels(window).join()));
      const copies = fake.windows.map((window) => Number(originals.has(windowPixels(window).join())));
      return [
        { measure: "auc", label: "AUC of the detector", unit: "number", ...auc },
        { measure: "copies", label: "windows that are copies", unit: "share", ...scoreMean(copies, fake.people) },
      ];
    }),
};

/** Each 1-minute recording in the manner of the 3-minute recording of the person `step` places on, who becomes its user. */
export function restyledProbes(bench: Bench, step: number): Promise<Recording[]> {
  return bench.once(`restyled by ${step}`, async () => {
    const [model, { enrolment, probe }] = [await bench.model(), await sapimouse(bench)];
    const restyled: Recording[] = [];
    for (const [i, source] of probe.recordings.entries()) {
      const like = enrolment.recordings[(i + step) % enrolment.recordings.length];
      const [result] = await restyle(model, source, { like, seed: `${bench.options.seed}/${step}/${i}` });
      restyled.push({ ...result, user: like.user, labels: { source: source.user } });
    }
    return restyled;
  });
}

/** How far along the list of people each source's targets lie. */
export const TARGET_STEPS = [1, 5];

export const restyling: Protocol = {
  name: "restyling",
  describe: (bench) =>
    `${sapimouseName(bench)}. Each 1-minute recording is restyled as two other people. Judges fitted on the real ` +
    "3-minute recordings name its windows: the MLP on E_user, and a forest on the 65 motion features, which owes nothing to the model.",
  run: (bench) =>
    generated(bench, "restyling", ["sapimouse"], async () => {
      const { enrolment } = await sapimouse(bench);
      const restyled: Recording[] = [];
      for (const step of TARGET_STEPS) restyled.push(...(await restyledProbes(bench, step)));
      const { windows, people: targets } = sampleOf(restyled);
      const sources = windows.map(({ track }) => track.recording.labels.source);
      const motion = async (sample: Pick<Sample, "windows">): Promise<Matrix> =>
        motionFeatures((await bench.represent("features", sample.windows)) as Matrix<Float32Array>);
      const forest = await fitForest(await motion(enrolment), enrolment.people, { seed: bench.options.seed });
      const verdicts = [
        {
          judge: "E_user",
          suffix: "",
          named: await predict(await enrolled(bench, "user"), await bench.represent("user", windows)),
        },
        { judge: "the forest", suffix: "_by_forest", named: await predict(forest, await motion({ windows })) },
      ];
      return verdicts.flatMap(({ judge, suffix, named }) =>
        Object.entries({ target: targets, source: sources }).map(([role, people]): Measure => {
          const hits = people.map((person, row) => Number(person === named[row]));
          const score = scoreMean(hits, people, { chance: 1 / forest.classes.length });
          return { measure: role + suffix, label: `${role} named by ${judge}`, unit: "share", ...score };
        }),
      );
    }),
};

export const anonymity: Protocol = {
  name: "anonymity",
  describe: (bench) =>
    `${sapimouseName(bench)}. The best of six attackers names windows of the anonymised 1-minute recordings, from both ` +
    "codes, motion, clicks and timing. Three are fitted on the real 3-minute recordings, and three on anonymised ones. Lower is better.",
  run: (bench) =>
    generated(bench, "anonymity", ["sapimouse"], async () => {
      const { seed } = bench.options;
      const [model, { enrolment, probe }] = [await bench.model(), await sapimouse(bench)];
      const results = await anonymise(model, [...enrolment.recordings, ...probe.recordings], { seed });
      const copies = new Map(results.map(({ source, recording }) => [source, { ...recording, user: source.user }]));
      const seen = (recordings: Recording[]): Promise<Evidence> =>
        evidenceOf(model, sampleOf(recordings, isBrief(bench) ? 2000 : 1000).windows);
      const copiesOf = ({ recordings }: Sample): Recording[] =>
        recordings.map((source) => copies.get(source) as Recording);
      const naive = await fitAttackers(await seen(enrolment.recordings), "originals", { seed });
      const informed = await fitAttackers(await seen(copiesOf(enrolment)), "anonymised copies", { seed });
      const target = await seen(copiesOf(probe));
      const [before, after] = [
        await naive(await seen(probe.recordings)),
        [...(await naive(target)), ...(await informed(target))],
      ];
      const best = (attacks: Attack[], suffix: string, when: string): Measure[] =>
        (
          [
            ["window", "perWindow"],
            ["recording", "perRecording"],
          ] as const
        ).map(([name, unit]) => {
          const { attacker, ...score } = bestAttack(attacks, unit);
          return {
            measure: `per_${name}${suffix}`,
            label: `per ${name}, ${when} (${attacker})`,
            unit: "share",
            ...score,
          };
        });
      return [...best(after, "", "anonymised"), ...best(before, "_raw", "raw")];
    }),
};
