import { augment, vary } from "@dismouse/augment";
import { Gallery, identify, shippedCalibration, verify, type Calibration } from "@dismouse/disentangle/gallery";
import { scoreMean } from "@dismouse/eval";
import { excerpt, type Recording } from "@dismouse/preprocess";
import { sapimouse, sapimouseName } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import type { Experiment, Sheet } from "../harness/experiment.ts";
import { generated } from "./part.ts";
import { restyledProbes, TARGET_STEPS } from "./protocols.ts";

type Row = Sheet["rows"][number];

export const recognition: Experiment = {
  name: "recognition",
  async run(bench) {
    const { jobs, attacks } = await generated(bench, "recognition", ["sapimouse"], () => measure(bench));
    const header = ["recordings", "share (95% interval)", "count"];
    return [
      {
        title: "Identify and verify",
        note:
          `${sapimouseName(bench)}, with the commands' defaults. The 3-minute recordings are enrolled, and each 1-minute ` +
          "recording is judged whole. Impostors are every person claiming to be every other.",
        header,
        rows: jobs,
      },
      {
        title: "Spoofs and replays that verify accepts",
        note:
          "The same gallery, at a false-accept rate of 0.05. A spoof is an impostor's 1-minute recording after `restyle`, " +
          "given the victim's enrolled movement. A replay is the second minute of the enrolled recording. Lower is better.",
        header,
        rows: attacks,
      },
    ];
  },
};

async function measure(bench: Bench): Promise<{ jobs: Row[]; attacks: Row[] }> {
  const { seed } = bench.options;
  const [model, { enrolment, probe }] = [await bench.model(), await sapimouse(bench)];
  const [gallery, half] = [new Gallery(), new Gallery()];
  await gallery.enrol(model, enrolment.recordings);
  await half.enrol(
    model,
    enrolment.recordings.filter((_, i) => i % 2 === 0),
  );
  const accepted = async (label: string, claims: Recording[], calibration?: Calibration): Promise<Row> =>
    rowOf(label, await verify(model, gallery, claims, { calibration }), (verdict) => verdict.accepted);

  const people = probe.recordings.map(({ user }) => user);
  const impostors = probe.recordings.flatMap((own) =>
    people.filter((user) => user !== own.user).map((user) => ({ ...own, user })),
  );
  const strangers = probe.recordings.filter(({ user }) => !half.people.some((person) => person.user === user));
  const shipped = shippedCalibration(model);
  const jobs = [
    rowOf(
      "identify: named rightly",
      await identify(model, gallery, probe.recordings),
      ({ user, predicted }) => predicted === user,
    ),
    rowOf(
      "identify, with half the people enrolled: strangers called unknown",
      await identify(model, half, strangers),
      ({ predicted }) => predicted === undefined,
    ),
    await accepted("verify at 0.05: owners accepted", probe.recordings),
    await accepted("verify at 0.05: impostors accepted", impostors),
    ...(shipped
      ? [
          await accepted("the same by the shipped calibration alone: owners", probe.recordings, shipped),
          await accepted("the same by the shipped calibration alone: impostors", impostors, shipped),
        ]
      : []),
  ];

  const replays = enrolment.recordings.map((own) => excerpt(own, own.t[0] + 60_000, own.t[0] + 120_000));
  const spoofs: Recording[] = [];
  for (const step of TARGET_STEPS) spoofs.push(...(await restyledProbes(bench, step)));
  const attempts: [string, Recording[]][] = [
    ["spoof: restyled as the claimed person", spoofs],
    ["replay: unchanged", replays],
    ["replay: jittered by 2 px", augment(replays, { method: "jittering", seed })],
    ["replay: scaled by about 10%", augment(replays, { method: "scaling", seed })],
    ["replay: warped in time by about 20%", augment(replays, { method: "warping", seed })],
    [
      "replay: jittered and warped",
      augment(augment(replays, { method: "jittering", seed }), { method: "warping", seed }),
    ],
    ["replay: after `vary`", await vary(model, replays, { seed })],
    ["replay: after `vary`, with new timing too", await vary(model, replays, { seed, timingStrength: 1 })],
  ];
  const attacks: Row[] = [];
  for (const [label, claims] of attempts) attacks.push(await accepted(label, claims));
  return { jobs, attacks };
}

function rowOf<Result extends { user: string }>(
  label: string,
  results: Result[],
  counts: (result: Result) => boolean,
): Row {
  const hits = results.map((result) => Number(counts(result)));
  const score = scoreMean(
    hits,
    results.map(({ user }) => user),
  );
  return [label, { ...score, unit: "share" }, `${results.filter(counts).length} of ${results.length}`];
}
