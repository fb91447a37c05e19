import {
  boundsOf,
  createRandom,
  EventKind,
  InputError,
  labelAt,
  shuffle,
  type Random,
  type Recording,
} from "@dismouse/preprocess";
import { cumsum, pairs } from "d3-array";
import { asCopy, copyNumbers, type CopyOptions } from "./copies.ts";
import { checkRange, durationOf, listOf } from "./job.ts";
import { retimed } from "./retime.ts";

/** The augmenters that DisMouse compares itself with (Table 5). */
export const CLASSIC_METHODS = ["duplication", "jittering", "scaling", "rotation", "permutation", "warping"] as const;

/** One of {@link CLASSIC_METHODS}. */
export type ClassicMethod = (typeof CLASSIC_METHODS)[number];

/** Settings of {@link augment}. */
export interface AugmentOptions extends CopyOptions {
  method: ClassicMethod;
  /** Multiplies the size of the change, from 0 to 10. Default 1. */
  strength?: number;
}

type Augmenter = (recording: Recording, random: Random, strength: number) => Recording;

// Standard deviations at strength 1.
const JITTER_PIXELS = 2;
const LOG_SCALE = 0.1;
const ROTATION_RADIANS = (10 * Math.PI) / 180;
const LOG_SPEED = 0.2;

// Permutation and warping cut each 8 s into this many pieces, so that they change every window of a long log.
const PIECES = 4;
const PIECE_MS = 2000;

const AUGMENTERS: Record<ClassicMethod, Augmenter> = {
  duplication: (recording) => structuredClone(recording),
  jittering(recording, random, strength) {
    const noise = (): number => strength * JITTER_PIXELS * random.normal();
    return mapPositions(recording, (x, y) => [x + noise(), y + noise()]);
  },
  scaling(recording, random, strength) {
    const factor = Math.exp(strength * LOG_SCALE * random.normal());
    return mapPositions(recording, (x, y) => [factor * x, factor * y]);
  },
  rotation(recording, random, strength) {
    const angle = strength * ROTATION_RADIANS * random.normal();
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return mapPositions(recording, (x, y) => [cos * x - sin * y, sin * x + cos * y]);
  },
  permutation: (recording, random, strength) =>
    strength > 0 ? permute(recording, random) : structuredClone(recording),
  warping(recording, random, strength) {
    const { t } = recording;
    const [pieces, durationMs] = [pieceCount(recording), durationOf(recording) || 1];
    const speeds = new Map<number, number>();
    const speedAt = (knot: number): number =>
      speeds.getOrInsertComputed(knot, () => strength * LOG_SPEED * random.normal());
    const elapsed = cumsum(t, (ms, i) => {
      const at = (pieces * (ms - t[0])) / durationMs;
      const knot = Math.floor(at);
      return i === 0
        ? 0
        : (ms - t[i - 1]) * Math.exp(speedAt(knot) + (at - knot) * (speedAt(knot + 1) - speedAt(knot)));
    });
    const scale = durationOf(recording) / (elapsed[t.length - 1] || 1);
    return retimed(
      recording,
      elapsed.map((ms) => t[0] + Math.round(1000 * scale * ms) / 1000),
    );
  },
};

/** Variations by one of the classic augmenters. They need no model, and most of them move clicks off their targets. */
export function augment(input: Recording | readonly Recording[], options: AugmentOptions): Recording[] {
  return [...augmentStream(input, options)];
}

/** {@link augment}, one variation at a time. */
export function* augmentStream(
  input: Recording | readonly Recording[],
  { method, count, strength = 1, seed = 0, signal, onProgress }: AugmentOptions,
): Generator<Recording> {
  if (!CLASSIC_METHODS.includes(method))
    throw new InputError(`There is no method "${method}". Choose from ${CLASSIC_METHODS.join(", ")}.`);
  checkRange("strength", strength, 0, 10);
  const [recordings, copies] = [listOf(input), copyNumbers(count)];
  for (const [i, recording] of recordings.entries()) {
    for (const copy of copies) {
      signal?.throwIfAborted();
      yield asCopy(AUGMENTERS[method](recording, createRandom(seed, method, i, copy), strength), copy);
      onProgress?.(i * copies.length + copy, recordings.length * copies.length);
    }
  }
}

/** Changes offsets from the middle of the recording's range. Whole pixels stay whole, and a rest stays still. */
function mapPositions(recording: Recording, change: (x: number, y: number) => [number, number]): Recording {
  const { left, top, width, height } = boundsOf(recording);
  const [middleX, middleY] = [left + width / 2, top + height / 2];
  const { x, y } = recording;
  const round = x.every(Number.isInteger) && y.every(Number.isInteger) ? Math.round : (pixels: number) => pixels;
  const onScreen = (first: number, size: number, whole = Infinity): ((pixels: number) => number) => {
    const origin = Math.min(left, top) < 0 ? -whole / 2 : 0;
    const [least, most] = [
      Math.min(origin, first),
      Math.max(whole === Infinity ? whole : origin + whole - 1, first + size),
    ];
    return (pixels) => round(Math.max(least, Math.min(most, pixels))) + 0;
  };
  const [fitX, fitY] = [
    onScreen(left, width, recording.screen?.width),
    onScreen(top, height, recording.screen?.height),
  ];
  const [newX, newY] = [x.slice(), y.slice()];
  for (let i = 0; i < x.length; i++) {
    if (i > 0 && x[i] === x[i - 1] && y[i] === y[i - 1]) [newX[i], newY[i]] = [newX[i - 1], newY[i - 1]];
    else {
      const [dx, dy] = change(x[i] - middleX, y[i] - middleY);
      [newX[i], newY[i]] = [fitX(middleX + dx), fitY(middleY + dy)];
    }
  }
  return { ...recording, x: newX, y: newY };
}

function pieceCount(recording: Recording): number {
  return Math.max(PIECES, Math.round(durationOf(recording) / PIECE_MS));
}

/** Shuffles neighbouring pieces. A piece never parts a press from its release, or moves past a change of label. */
function permute(recording: Recording, random: Random): Recording {
  const { t, event } = recording;
  const pieceMs = durationOf(recording) / pieceCount(recording) || 1;
  const names = Object.keys(recording.intervals ?? {});
  const labelsOf = (i: number): string => JSON.stringify(names.map((name) => labelAt(recording, name, t[i])));
  const pieceOf = (i: number): number => Math.min(pieceCount(recording) - 1, Math.floor((t[i] - t[0]) / pieceMs));
  const [order, times] = [new Array<number>(), t.slice()];
  let [cuts, held] = [[0], false];
  for (let i = 1; i <= t.length; i++) {
    held = event[i - 1] === EventKind.down || (held && event[i - 1] !== EventKind.up);
    const endsGroup = i === t.length || (names.length > 0 && labelsOf(i) !== labelsOf(i - 1));
    if (endsGroup || (!held && pieceOf(i) !== pieceOf(i - 1))) cuts.push(i);
    if (!endsGroup && cuts.length <= PIECES) continue;
    // The gaps between pieces stay in their order, so the group keeps its start and its end.
    const gaps = pairs(cuts, (_, end) => (end < i ? t[end] - t[end - 1] : 0));
    let startMs = t[cuts[0]];
    shuffle(pairs(cuts), random).forEach(([first, end], place) => {
      for (let j = first; j < end; j++) times[order.push(j) - 1] = Math.min(t[i - 1], startMs + (t[j] - t[first]));
      startMs = times[order.length - 1] + gaps[place];
    });
    cuts = [i];
  }
  const take = (values: ArrayLike<number>): number[] => order.map((i) => values[i]);
  const [x, y] = [recording.x, recording.y].map((values) => Float64Array.from(take(values)));
  return {
    ...recording,
    t: times,
    x,
    y,
    event: Uint8Array.from(take(event)),
    button: Uint8Array.from(take(recording.button)),
  };
}
