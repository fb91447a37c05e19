import type { Anonymised } from "@dismouse/augment";
import type { Model } from "@dismouse/disentangle";
import { pick, type Score } from "@dismouse/eval";
import { elapsedAt, labelNames, takeRows, toWindows, WINDOW_SAMPLES } from "@dismouse/preprocess";
import type { JobOptions, MouseWindow, Recording } from "@dismouse/preprocess";
import { movingRows, spread } from "../analyse/sampling.ts";
import { bestAttack, fitAttackers, type Attack } from "./attack.ts";
import { measureMoves, summariseChanges, type Changes, type Moved } from "./changes.ts";
import { evidenceOf, joinEvidence, type Evidence } from "./evidence.ts";

/** Re-identification by the best attacker, on the originals and on their anonymised copies. */
export interface Risk {
  before: Score & { attacker: string };
  after: Score & { attacker: string };
}

/** What an anonymisation left, and what it changed. It names no person. */
export interface Audit {
  people: number;
  recordings: number;
  /** Absent if fewer than 2 people have enough movement both to fit attackers and to test them. */
  reidentification?: {
    /** The people who were attacked. */
    people: number;
    /** Those of them with a single recording, whose first half was fitted and whose second was tested. */
    splitByTime: number;
    perWindow: Risk;
    perRecording: Risk;
    /** Every attack on the anonymised copies. */
    attacks: Attack[];
  };
  /** Whether the attacked people are too few for the figures to say anything. */
  tooFewPeople: boolean;
  changes: Changes;
  /** Kept labels of which some value belongs to one person alone. */
  tellingLabels: string[];
}

/** Settings of an {@link Auditor}. */
export interface AuditOptions extends JobOptions {
  seed?: number;
}

/** With fewer people than this, an audit says that it cannot tell. */
export const LEAST_AUDITED_PEOPLE = 10;

const MOST_PEOPLE = 100;
const WINDOWS_IN_ALL = 3000;
const WINDOWS_A_PERSON = { least: 40, most: 120 };
// Waiting windows keep their whole tracks in memory.
const MOST_WAITING = { windows: 1024, events: 200_000 };

const PILES = ["knownBefore", "knownAfter", "targetBefore", "targetAfter"] as const;
type Pile = (typeof PILES)[number];

/** Attacks an anonymisation as it streams by, and keeps only measurements of a sample of its windows. */
export class Auditor {
  readonly #model: Pick<Model, "embed">;
  /** Each attacked person's recordings. Attackers know every other one, and are tested on the rest. */
  readonly #attacked: Map<string, Recording[]>;
  readonly #sources = new WeakMap<Recording, Recording>();
  readonly #waiting = new Map<Pile, MouseWindow[]>(PILES.map((pile) => [pile, []]));
  readonly #evidence = new Map<Pile, Evidence[]>(PILES.map((pile) => [pile, []]));
  readonly #moves: Moved[] = [];
  readonly #labelHolders = new Map<string, Map<string, Set<string>>>();
  #waitingEvents = 0;

  /** `sources` are all the recordings that are being anonymised. */
  constructor(model: Pick<Model, "embed">, sources: readonly Recording[]) {
    this.#model = model;
    this.#attacked = new Map(spread([...Map.groupBy(sources, ({ user }) => user)], MOST_PEOPLE));
  }

  /** Takes note of one result. */
  async add(result: Anonymised): Promise<void> {
    const { source, recording } = result;
    this.#moves.push(measureMoves(result));
    this.#noteLabels(recording);
    const own = this.#attacked.get(source.user);
    if (!own) return;
    this.#sources.set(recording, source);
    const { least, most } = WINDOWS_A_PERSON;
    const quota = Math.ceil(
      (2 * Math.max(least, Math.min(most, WINDOWS_IN_ALL / this.#attacked.size))) / Math.max(2, own.length),
    );
    for (const [when, one] of [
      ["Before", source],
      ["After", recording],
    ] as const) {
      const windows = toWindows(one, { strideMs: 2000 });
      const moving = pick(windows, movingRows(windows));
      const [known, target] =
        own.length === 1 ? halves(moving) : own.toReversed().indexOf(source) % 2 === 0 ? [moving, []] : [[], moving];
      this.#waiting.get(`known${when}`)?.push(...spread(known, quota));
      this.#waiting.get(`target${when}`)?.push(...spread(target, quota));
      this.#waitingEvents += one.t.length;
    }
    const waiting = [...this.#waiting.values()].flat().length;
    if (waiting > MOST_WAITING.windows || this.#waitingEvents > MOST_WAITING.events) await this.#measure();
  }

  /** Fits the attackers, and sums up. */
  async finish(options: AuditOptions = {}): Promise<Audit> {
    await this.#measure();
    const reidentification = await this.#attack(options);
    const holders = [...this.#labelHolders];
    const people = new Set(this.#moves.map(({ user }) => user)).size;
    return {
      people,
      recordings: this.#moves.length,
      reidentification,
      tooFewPeople: (reidentification?.people ?? 0) < LEAST_AUDITED_PEOPLE,
      changes: summariseChanges(this.#moves),
      tellingLabels: holders
        .filter(([, values]) => people > 1 && values.values().some(({ size }) => size === 1))
        .map(([name]) => name),
    };
  }

  #noteLabels(recording: Recording): void {
    for (const name of labelNames([recording])) {
      const holders = this.#labelHolders.getOrInsert(name, new Map());
      const values = Object.hasOwn(recording.labels, name)
        ? [recording.labels[name]]
        : recording.intervals?.[name].map(({ value }) => value);
      for (const value of values ?? []) holders.getOrInsert(value, new Set()).add(recording.user);
    }
  }

  async #measure(): Promise<void> {
    const truth = (recording: Recording): Recording => this.#sources.get(recording) ?? recording;
    for (const [pile, windows] of this.#waiting) {
      if (windows.length > 0)
        this.#evidence.get(pile)?.push(await evidenceOf(this.#model, windows.splice(0), { truth }));
    }
    this.#waitingEvents = 0;
  }

  async #attack({ onProgress, ...options }: AuditOptions): Promise<Audit["reidentification"]> {
    const piles = [...this.#evidence.values()];
    const people = piles
      .map((pieces) => new Set(pieces.flatMap((piece) => piece.people)))
      .reduce((a, b) => a.intersection(b));
    if (people.size < 2) return undefined;
    const [knownBefore, knownAfter, targetBefore, targetAfter] = piles.map((pieces) =>
      only(joinEvidence(pieces), people),
    );
    const half = (index: number): AuditOptions => ({
      ...options,
      onProgress: (done, all) => onProgress?.(index * all + done, 2 * all),
    });
    const naive = await fitAttackers(knownBefore, "originals", half(0));
    const informed = await fitAttackers(knownAfter, "anonymised copies", half(1));
    const [before, attacks] = [
      await naive(targetBefore),
      [...(await naive(targetAfter)), ...(await informed(targetAfter))],
    ];
    const risk = (unit: "perWindow" | "perRecording"): Risk => ({
      before: bestAttack(before, unit),
      after: bestAttack(attacks, unit),
    });
    const splitByTime = [...people].filter((person) => this.#attacked.get(person)?.length === 1).length;
    return {
      people: people.size,
      splitByTime,
      perWindow: risk("perWindow"),
      perRecording: risk("perRecording"),
      attacks,
    };
  }
}

/** Audits results that are all in memory. */
export async function auditAnonymisation(
  model: Pick<Model, "embed">,
  results: readonly Anonymised[],
  options: AuditOptions = {},
): Promise<Audit> {
  const auditor = new Auditor(
    model,
    results.map(({ source }) => source),
  );
  for (const result of results) {
    options.signal?.throwIfAborted();
    await auditor.add(result);
  }
  return auditor.finish(options);
}

/** The earlier and the later windows of a recording. None of one half overlaps any of the other. */
function halves(windows: MouseWindow[]): [MouseWindow[], MouseWindow[]] {
  const middleMs = windows.at(windows.length >> 1)?.startMs ?? 0;
  const gapMs = elapsedAt(WINDOW_SAMPLES) / 2;
  return [
    windows.filter(({ startMs }) => startMs <= middleMs - gapMs),
    windows.filter(({ startMs }) => startMs >= middleMs + gapMs),
  ];
}

function only(evidence: Evidence, people: Set<string>): Evidence {
  const rows = [...evidence.people.keys()].filter((row) => people.has(evidence.people[row]));
  const [user, nonuser, behaviour] = [evidence.user, evidence.nonuser, evidence.behaviour].map((part) =>
    takeRows(part, rows),
  );
  return { people: pick(evidence.people, rows), recordings: pick(evidence.recordings, rows), user, nonuser, behaviour };
}
