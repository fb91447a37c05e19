import { excerpt, type Recording } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { activities, balabit, kh2017, sapimouseRecordings } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";

/** A data set, by its folder in `DISMOUSE_DATA`. */
export interface Corpus {
  name: string;
  folder: string;
  read: (bench: Bench) => Promise<Recording[]>;
}

// Balabit's files last hours; a quarter of an hour of each is more than the tables use.
const BALABIT_MS = 15 * 60_000;

function corpus(name: string, folder: string, read: Corpus["read"]): Corpus {
  return { name, folder, read: (bench) => bench.once(`corpus ${name}`, () => read(bench)) };
}

/** One of the paper's own sets: the logs in `FOLDER/logs`, read as `FOLDER/dataset.json` says. */
function described(name: string): Corpus {
  const folder = name.toLowerCase();
  return corpus(name, folder, async (bench) =>
    readRecordings(bench.dataPath(folder, "logs"), { dataset: bench.dataPath(folder, "dataset.json") }),
  );
}

export const ACTIVITY = described("ACTIVITY");
export const EMAKI = described("EMAKI");
export const SAPIMOUSE = corpus("SapiMouse", "sapimouse", (bench) => sapimouseRecordings(bench, bench.options.people));
export const ACTIVITIES = corpus("activities", "activities", activities);

export const BALABIT = corpus("Balabit", "balabit", async (bench) =>
  (await balabit(bench, "training_files")).map((file) => excerpt(file, file.t[0], file.t[0] + BALABIT_MS)),
);

/** The first three quarters of each trial. The choice that ends it, left or right, is the activity that comes next. */
export const CHOICES = corpus("kh2017", "kh2017", async (bench) =>
  (await kh2017(bench)).map((trial) => {
    const [firstMs, lastMs] = [trial.t[0], trial.t[trial.t.length - 1]];
    const value = trial.labels.response === trial.labels.CategoryLeft ? "left" : "right";
    return {
      ...excerpt(trial, firstMs, firstMs + 0.75 * (lastMs - firstMs)),
      intervals: { activity: [{ startMs: lastMs, endMs: Infinity, value }] },
    };
  }),
);

/** What the VAE and the ablations train on. */
export function trainingCorpus({ options }: Bench): Corpus {
  return options.trainOn === "clarkson"
    ? described("Clarkson")
    : corpus("SapiMouse 1–60", "sapimouse", (bench) => sapimouseRecordings(bench, "training"));
}
