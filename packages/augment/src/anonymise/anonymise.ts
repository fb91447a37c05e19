import type { Parts } from "@dismouse/disentangle";
import {
  compareNatural,
  createRandom,
  InputError,
  labelNames,
  someOf,
  type JobOptions,
  type Recording,
  type Table,
} from "@dismouse/preprocess";
import { median, sort, sum } from "d3-array";
import { batches, durationOf, listOf, stages, workOf, type Generative, type SeededOptions } from "../job.ts";
import { fitCanvas } from "./canvas.ts";
import { outlineOf } from "./outline.ts";

/** Settings of {@link anonymise}. */
export interface AnonymiseOptions extends SeededOptions {
  /** The labels to keep. All others are dropped. */
  keep?: readonly string[];
}

/** An anonymised recording, beside what it was made from. Share `recording` alone. */
export interface Anonymised {
  recording: Recording;
  source: Recording;
  /** The source on the canvas, to compare `recording` with. */
  placed: Recording;
}

interface Person {
  id: string;
  recordings: Recording[];
}

interface Draft extends Omit<Anonymised, "recording"> {
  parts: Parts;
}

// Trying out the timing takes the fewest solver steps, and the rest of decoding.
const TRIAL_SHARE = 0.25;

/**
 * Keeps routes and clicks, and replaces the manner, the timing, the screen, the clock and the ids (DisMouse, section
 * 6.1). That lowers the risk of re-identification, and does not remove it. People come in the order of their new ids.
 */
export function anonymise(
  model: Generative,
  input: Recording | readonly Recording[],
  options?: AnonymiseOptions,
): Promise<Anonymised[]> {
  return Array.fromAsync(anonymiseStream(model, input, options));
}

/** {@link anonymise}, holding only a few results at a time. */
export async function* anonymiseStream(
  model: Generative,
  input: Recording | readonly Recording[],
  { keep = [], seed = crypto.randomUUID(), ...job }: AnonymiseOptions = {},
): AsyncGenerator<Anonymised> {
  const recordings = listOf(input);
  checkKept(recordings, keep);
  if (model.config.preset === "paper") {
    throw new InputError(
      "A model of the paper preset cannot draw timing anew, so clicks would still name people. Use the default preset.",
    );
  }
  const stage = stages(job, (1 + TRIAL_SHARE) * sum(recordings, workOf));
  const work = ({ source }: Draft): number => workOf(source);
  let round = 0;
  const decode = (drafts: Draft[], options: JobOptions & { steps?: number }): Promise<Recording[]> =>
    model.decode(
      drafts.map(({ parts }) => parts),
      { seed: `${seed}/${++round}`, ...options },
    );

  for (const people of batches(renamed(recordings, seed), (person) => sum(person.recordings, workOf))) {
    const drafts = await draftsOf(model, people, keep, job);
    const drawnMs: number[] = [];
    for (const some of batches(drafts, work)) {
      const tried = await decode(some, { steps: 2, ...stage(TRIAL_SHARE * sum(some, work)) });
      drawnMs.push(...tried.map(durationOf));
    }
    setDurations(drafts, drawnMs);
    for (const some of batches(drafts, work)) {
      const decoded = await decode(some, stage(sum(some, work)));
      yield* some.map(({ source, placed }, i) => ({ recording: decoded[i], source, placed }));
    }
  }
}

/** The map from old ids to new, a row a recording. Whoever holds it can undo the renaming. */
export function keyTable(
  anonymised: readonly Record<"source" | "recording", Pick<Recording, "user" | "session">>[],
): Table {
  return [
    { name: "old_user", values: anonymised.map(({ source }) => source.user) },
    { name: "old_session", values: anonymised.map(({ source }) => source.session) },
    { name: "new_user", values: anonymised.map(({ recording }) => recording.user) },
    { name: "new_session", values: anonymised.map(({ recording }) => recording.session) },
  ];
}

function checkKept(recordings: readonly Recording[], keep: readonly string[]): void {
  const names = labelNames(recordings);
  const unknown = keep.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const remedy = names.length > 0 ? `Choose from ${someOf(names)}.` : "These recordings have none.";
  throw new InputError(`There is no label "${unknown}" to keep. ${remedy}`);
}

// An id also depends on the movement that is about to be replaced, so the seed and a list of names do not give the key.
function renamed(recordings: readonly Recording[], seed: number | string): Person[] {
  const everyone = Map.groupBy(recordings, ({ user }) => user);
  const taken = new Set(everyone.keys());
  const people = everyone.values().map((own) => {
    const trace = sum(own, ({ t, x, y }) => sum(t, (ms, i) => (ms - t[0] + 1) * (x[i] + 3 * y[i])));
    const random = createRandom(seed, "id", trace);
    let id;
    do
      id = `p${random
        .integer(2 ** 32)
        .toString(16)
        .padStart(8, "0")}`;
    while (taken.has(id));
    taken.add(id);
    return { id, recordings: own };
  });
  // Sorted as the readers sort, and never in the old order.
  return sort(people, (a, b) => compareNatural(a.id, b.id));
}

async function draftsOf(
  model: Generative,
  people: Person[],
  keep: readonly string[],
  { signal }: JobOptions,
): Promise<Draft[]> {
  const outlines = people.flatMap(({ id, recordings }) => {
    const place = fitCanvas(recordings);
    return recordings.map((source, i) => {
      const placed = place(source);
      return { source, placed, outline: { ...outlineOf(placed, keep), user: id, session: `r${i + 1}` } };
    });
  });
  const drafts: Draft[] = [];
  for (const some of batches(outlines, ({ source }) => workOf(source))) {
    const encoded = await model.encode(
      some.map(({ outline }) => outline),
      { invert: false, signal },
    );
    encoded.forEach((parts, i) => {
      const nobody = { ...parts.user, values: new Float32Array(parts.user.values.length) };
      drafts.push({ source: some[i].source, placed: some[i].placed, parts: { ...parts, user: nobody, chance: {} } });
    });
  }
  return drafts;
}

/** One factor a person takes their tempo to nobody's, so that their recordings keep their lengths relative to each other. */
function setDurations(drafts: Draft[], drawnMs: number[]): void {
  for (const own of Map.groupBy(drafts.keys(), (i) => drafts[i].source.user).values()) {
    const ratios = own.map((i) => drawnMs[i] / durationOf(drafts[i].source));
    const factor = median(ratios.filter((ratio) => ratio > 0 && ratio < Infinity)) ?? 1;
    for (const i of own) drafts[i].parts.durationMs = factor * durationOf(drafts[i].source);
  }
}
