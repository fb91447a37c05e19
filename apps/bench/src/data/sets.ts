import { basename } from "node:path";
import { createRandom, MIN_MOVING, shuffle, toWindows, type MouseWindow, type Recording } from "@dismouse/preprocess";
import { readRecordings, readTable } from "@dismouse/preprocess/node";
import { range } from "d3-array";
import { MissingData, type Bench } from "../harness/bench.ts";

/** Recordings, their moving windows, and the person of each window. */
export interface Sample {
  recordings: Recording[];
  windows: MouseWindow[];
  people: string[];
}

/** The first and last SapiMouse person in each role. */
export const SAPIMOUSE_PEOPLE = { training: [1, 60], validation: [61, 72], evaluation: [73, 96] } as const;

/** The activities of the task protocol. The other four are for validation. */
export const TASKS = ["chess", "finding_mines", "web_browsing", "youtube"];

/** Cuts recordings into the protocols' windows: 8 s, a 1 s stride, at least 10% of frames moving. */
export function sampleOf(recordings: Recording[], strideMs?: number): Sample {
  const windows = toWindows(recordings, { minMoving: MIN_MOVING, strideMs });
  return { recordings, windows, people: windows.map(({ track }) => track.recording.user) };
}

/** `count` of the items, evenly spaced, or all if there are no more than that. */
export function evenly<Item>(items: readonly Item[], count: number): Item[] {
  const size = Math.min(count, items.length);
  return range(size).map((i) => items[Math.floor((i * items.length) / size)]);
}

/**
 * With `--shuffle-labels`, gives each recording the person (or one label) of the next in a random order. A plain shuffle
 * would leave some their own, and those would be named rightly without any leak.
 */
export function dealt(bench: Bench, recordings: Recording[], label?: string): Recording[] {
  if (!bench.options.shuffleLabels) return recordings;
  const order = shuffle([...recordings], createRandom(bench.options.seed, "shuffle"));
  return recordings.map((own) => {
    const other = order[(order.indexOf(own) + 1) % order.length];
    return label === undefined
      ? { ...own, user: other.user }
      : { ...own, labels: { ...own.labels, [label]: other.labels[label] } };
  });
}

/** Names the SapiMouse people of this run. */
export function sapimouseName({ options }: Bench): string {
  return `SapiMouse ${SAPIMOUSE_PEOPLE[options.people].join("–")}`;
}

/** Every recording of the SapiMouse people in one role. */
export function sapimouseRecordings(bench: Bench, role: keyof typeof SAPIMOUSE_PEOPLE): Promise<Recording[]> {
  const [first, last] = SAPIMOUSE_PEOPLE[role];
  return readRecordings(range(first, last + 1).map((person) => bench.dataPath("sapimouse", `user${person}`)));
}

/** The 3-minute and the 1-minute recordings of this run's SapiMouse people. */
export function sapimouse(bench: Bench): Promise<{ enrolment: Sample; probe: Sample }> {
  return bench.once("sapimouse", async () => {
    const recordings = await sapimouseRecordings(bench, bench.options.people);
    const [enrolment, probe] = ["3min", "1min"].map((length) => {
      const found = recordings.filter(({ session }) => session.endsWith(length));
      if (found.length === 0) throw new MissingData(`sapimouse has no ${length} recordings`);
      return sampleOf(length === "1min" ? dealt(bench, found) : found);
    });
    return { enrolment, probe };
  });
}

/** One of Balabit's two folders. */
export function balabit(bench: Bench, folder: "training_files" | "test_files"): Promise<Recording[]> {
  return bench.once(folder, () => readRecordings(bench.dataPath("balabit", folder)));
}

/** Whether each labelled test file of Balabit was recorded by the person whose folder holds it. */
export async function balabitLegality(bench: Bench): Promise<Map<string, boolean>> {
  const [files, illegal] = await readTable(bench.dataPath("balabit", "public_labels.csv"), { text: ["filename"] });
  return new Map(
    range(files.values.length).map((row) => [basename(String(files.values[row])), !Number(illegal.values[row])]),
  );
}

/** The recordings of the task protocol's four activities or, for validation, of the other four. */
export async function activities(bench: Bench): Promise<Recording[]> {
  const recordings = await readRecordings(bench.dataPath("activities"));
  const wanted = recordings.filter(
    ({ labels }) => TASKS.includes(labels.activity) === (bench.options.people === "evaluation"),
  );
  return dealt(bench, wanted, "activity");
}

/** The two-choice trials of Kieslich and Henninger (2017): participants 1–12 validate, and the others evaluate. */
export async function kh2017(bench: Bench): Promise<Recording[]> {
  const trials = await readRecordings(bench.dataPath("kh2017"));
  return trials.filter(({ user }) => Number(user) > 12 === (bench.options.people === "evaluation"));
}
