import {
  boundsOf,
  InputError,
  MAX_IDLE_MS,
  MIN_MOVING,
  windowAt,
  type Bounds,
  type Random,
  type Recording,
  type Track,
} from "@dismouse/preprocess";
import { bisectRight, cumsum, sum } from "d3-array";
import { crop, UNDISTORTED, type Distortion } from "./crop.ts";

/** Recordings by their role in training. */
export interface TrainingData {
  /** Their `user` teaches E_user who is who. */
  people: readonly Recording[];
  /** These widen what the decoder and E_nonuser see. E_user learns nothing from them. */
  unlabelled?: readonly Recording[];
  /** Other people, who only choose the best model. */
  validation?: readonly Recording[];
}

/** Recordings known to come from one hand. */
export interface Mover {
  /** The number of the person, or −1 for an unlabelled recording. */
  person: number;
  sources: { recording: Recording; bounds: Bounds }[];
  /** The running total of the sources' events. */
  ends: Float64Array;
}

const WINDOW_MS = 8000;
const TRIES = 12;

/** Draws training windows at random. It cuts them on demand, so it needs no memory beyond the events. */
export class TrainingSet {
  readonly people: Mover[];
  readonly events: number;
  /** About how many windows the people's recordings hold at a stride of 1 s: one epoch. */
  readonly windows: number;
  readonly unlabelled: Mover[];

  constructor({ people, unlabelled = [] }: TrainingData, role = "training") {
    const byUser = Map.groupBy(people.filter(moves), ({ user }) => user);
    this.people = [...byUser.values()].map((recordings, person) => moverOf(recordings, person));
    this.unlabelled = unlabelled.filter(moves).map((recording) => moverOf([recording], -1));
    this.windows = sum(people, windowsIn);
    this.events = sum([...people, ...unlabelled], ({ t }) => t.length);
    if (this.people.length < 2) {
      throw new InputError(
        `The ${role} logs have ${this.people.length} ${this.people.length === 1 ? "person" : "people"} whose cursor moves, and E_user needs at least 2 to tell apart. ` +
          "Add people, or name the column that holds them with --columns user=NAME.",
      );
    }
  }

  drawMover(random: Random, unlabelledShare: number): Mover {
    const movers = random.uniform() < unlabelledShare && this.unlabelled.length > 0 ? this.unlabelled : this.people;
    return movers[random.integer(movers.length)];
  }

  /** A stretch around a random event. Those that hardly move are passed over while others can be found. */
  drawWindow(
    { sources, ends }: Mover,
    random: Random,
    durationMs = WINDOW_MS,
    distortion: Distortion = UNDISTORTED,
  ): Track {
    for (let tries = 1; ; tries++) {
      const event = random.integer(ends[ends.length - 1]);
      const index = bisectRight(ends, event);
      const { t } = sources[index].recording;
      const startMs = t[event - (ends[index - 1] ?? 0)] - random.uniform() * durationMs;
      const track = crop(
        sources[index],
        Math.max(t[0], Math.min(startMs, t[t.length - 1] - durationMs)),
        durationMs,
        distortion,
      );
      if (tries === TRIES || windowAt(track, 0).moving >= (MIN_MOVING * durationMs) / WINDOW_MS) return track;
    }
  }
}

function moverOf(recordings: Recording[], person: number): Mover {
  const sources = recordings.map((recording) => ({ recording, bounds: boundsOf(recording) }));
  return { person, sources, ends: cumsum(recordings, ({ t }) => t.length) };
}

function moves({ x, y }: Recording): boolean {
  return x.some((value, i) => value !== x[0] || y[i] !== y[0]);
}

function windowsIn({ t }: Recording): number {
  const activeMs = sum(t, (time, i) => (i > 0 && time - t[i - 1] < MAX_IDLE_MS ? time - t[i - 1] : 0));
  return Math.max(1, (activeMs - WINDOW_MS) / 1000 + 1);
}
