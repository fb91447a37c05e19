import { splitAtRandom, splitByPerson, splitByRecording, type Split } from "@dismouse/eval";
import {
  InputError,
  labelNames,
  lastFrameMs,
  MIN_MOVING,
  nextLabel,
  toWindows,
  windowLabel,
} from "@dismouse/preprocess";
import type { MouseWindow, Recording } from "@dismouse/preprocess";
import { evenly } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import { ACTIVITIES, ACTIVITY, BALABIT, CHOICES, EMAKI, SAPIMOUSE, type Corpus } from "./corpora.ts";

/** One of the paper's three applications, on one data set. */
export interface Problem {
  name: string;
  corpus: Corpus;
  kind: "identification" | "next activity" | "task";
  /** The label to predict, unless it is the person. */
  label?: string;
  /** Use the paper's random split of each person's windows. */
  leaky?: boolean;
}

/** A problem's windows, with an entry for each in every list. */
export interface Cases {
  windows: MouseWindow[];
  labels: string[];
  people: string[];
  /** For the next activity: those before it, oldest first, with "" where there were too few. */
  histories: string[][];
  split: Split;
}

/** Activities that a history holds. */
export const HISTORY = 7;

/** Identification on unseen recordings. */
export const IDENTIFICATION = [SAPIMOUSE, BALABIT, ACTIVITY, EMAKI].map((corpus): Problem => ({
  name: corpus.name,
  corpus,
  kind: "identification",
}));

/** Each of those, and beside it the same with the paper's split. */
export const IDENTIFICATION_BOTH_WAYS = IDENTIFICATION.flatMap((problem) => [
  problem,
  { ...problem, name: `${problem.name}, leaky`, leaky: true },
]);

/** Next-activity prediction, on unseen people. */
export const NEXT_ACTIVITY: Problem[] = [
  { name: "choice, kh2017", corpus: CHOICES, kind: "next activity", label: "activity" },
  { name: "next activity, ACTIVITY", corpus: ACTIVITY, kind: "next activity", label: "activity" },
];

/** Task recognition, on unseen people. */
export const TASK: Problem[] = [
  { name: "task, activities", corpus: ACTIVITIES, kind: "task", label: "activity" },
  { name: "task, EMAKI", corpus: EMAKI, kind: "task", label: "task" },
];

/** The most windows that a problem keeps. */
export function windowLimit({ options }: Bench): number {
  return options.windows ?? (options.quick ? 800 : 3000);
}

/** The moving windows of a problem, thinned evenly to an equal share a person, and its five folds. */
export async function casesOf(bench: Bench, problem: Problem): Promise<Cases> {
  const { corpus, kind, leaky } = problem;
  const cases = await bench.once(`${kind} in ${corpus.name}`, async () =>
    labelled(await corpus.read(bench), problem, windowLimit(bench)),
  );
  const { windows, people, labels } = cases;
  const { seed } = bench.options;
  if (kind !== "identification") return { ...cases, split: splitByPerson(people, { seed, labels }) };
  const sessions = windows.map(({ track }) => track.recording.session);
  return { ...cases, split: leaky ? splitAtRandom(people, { seed }) : splitByRecording(people, sessions, { seed }) };
}

function labelled(recordings: Recording[], { corpus, kind, label = "" }: Problem, limit: number): Omit<Cases, "split"> {
  if (kind !== "identification" && !labelNames(recordings).includes(label)) {
    throw new InputError(
      `${corpus.name} has no label "${label}". Name its column so with "rename" in ${corpus.folder}/dataset.json.`,
    );
  }
  const everyone = [...Map.groupBy(recordings, ({ user }) => user).values()];
  const cases = everyone.flatMap((own) => {
    const found = own.flatMap((recording, place) =>
      toWindows(recording).flatMap((window) => {
        if (window.moving < MIN_MOVING && !window.padded) return [];
        const next = kind === "next activity" ? nextLabel(window, label, own.at(place + 1)) : undefined;
        const value = { identification: recording.user, task: windowLabel(window, label), "next activity": next }[kind];
        return value === undefined ? [] : [{ window, value, earlier: own.slice(0, place) }];
      }),
    );
    return evenly(found, Math.ceil(limit / everyone.length));
  });
  return {
    windows: cases.map(({ window }) => window),
    labels: cases.map(({ value }) => value),
    people: cases.map(({ window }) => window.track.recording.user),
    histories: cases.map(({ window, earlier }) => {
      const past = [
        ...earlier.flatMap((recording) => begunBy(recording, label, Infinity)),
        ...begunBy(window.track.recording, label, lastFrameMs(window)),
      ];
      return [...Array<string>(HISTORY).fill(""), ...past].slice(-HISTORY);
    }),
  };
}

function begunBy({ intervals, labels }: Recording, label: string, ms: number): string[] {
  const own = intervals?.[label];
  return own ? own.filter(({ startMs }) => startMs <= ms).map(({ value }) => value) : [labels[label] ?? ""];
}
