import { scoreMean } from "@dismouse/eval";
import { excerpt, sampleAt, SAMPLES_PER_FRAME, toTracks, type Recording } from "@dismouse/preprocess";
import { balabit, evenly, kh2017, sapimouse, sapimouseName } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import { unlessMissing, type Measure, type Protocol } from "../harness/experiment.ts";

/** The mean squared error of positions held at 20 Hz, scaled to [0, 1] by the original's range. */
export function reconstructionError(original: Recording, copy: Recording): number {
  let [squares, count, event] = [0, 0, 0];
  for (const { x, y, startMs, bounds } of toTracks(original)) {
    for (let sample = 0; sample < x.length; sample += SAMPLES_PER_FRAME, count += 2) {
      while (event + 1 < copy.t.length && sampleAt(copy.t[event + 1] - startMs) <= sample) event++;
      squares += ((copy.x[event] - x[sample]) / bounds.width) ** 2 + ((copy.y[event] - y[sample]) / bounds.height) ** 2;
    }
  }
  return squares / count;
}

const isBrief = ({ options }: Bench): boolean => Boolean(options.quick) || options.people === "validation";

const SOURCES: { set: string; measure: string; label: string; read: (bench: Bench) => Promise<Recording[]> }[] = [
  {
    set: "sapimouse",
    measure: "mse",
    label: "MSE, SapiMouse",
    async read(bench) {
      const { enrolment, probe } = await sapimouse(bench);
      return isBrief(bench) ? probe.recordings : [...enrolment.recordings, ...probe.recordings];
    },
  },
  {
    set: "kh2017",
    measure: "mse_kh2017",
    label: "MSE, short trials of kh2017",
    read: async (bench) => evenly(await kh2017(bench), isBrief(bench) ? 48 : 192),
  },
  {
    set: "balabit",
    measure: "mse_balabit",
    label: "MSE, Balabit",
    async read(bench) {
      const files = await balabit(bench, bench.options.people === "validation" ? "training_files" : "test_files");
      return evenly(files, isBrief(bench) ? 10 : 30).map((recording) =>
        excerpt(recording, recording.t[0], recording.t[0] + 120_000),
      );
    },
  },
];

export const reconstruction: Protocol = {
  name: "reconstruction",
  describe: (bench) =>
    `MSE of positions held at 20 Hz, scaled by each recording's range: ${sapimouseName(bench)}, and evenly spaced samples ` +
    "of kh2017's trials and of Balabit's files (their first 2 minutes). The default preset is given the route exactly, " +
    "so its job is easier than the paper's.",
  async run(bench) {
    const measures: Measure[] = [];
    for (const { set, measure, label, read } of SOURCES) {
      const name = `reconstruction of ${set}`;
      const score = await unlessMissing(name, () =>
        bench.part(name, { data: [set], model: true }, async () => {
          const [model, recordings] = [await bench.model(), await read(bench)];
          const copies = await model.decode(await model.encode(recordings));
          const errors = recordings.map((recording, i) => reconstructionError(recording, copies[i]));
          return scoreMean(
            errors,
            recordings.map(({ user }) => user),
          );
        }),
      );
      if (typeof score !== "string") measures.push({ measure, label, unit: "number", ...score });
    }
    return measures;
  },
};
