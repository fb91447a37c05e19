import { InputError } from "../errors.ts";
import { EventKind } from "../recording.ts";
import type { Draft } from "./draft.ts";
import type { Found } from "./layouts/layout.ts";
import { TIME_UNITS, type TimeUnit } from "./options.ts";

/** The milliseconds between moves at which a log in each unit is believed: from 8 kHz mice to a sample in 2 s. */
const USUAL_STEPS: [TimeUnit, number, number][] = [
  ["s", 0.1, 2000],
  ["ms", 0.1, 2000],
  ["us", 0.45, 2000],
  ["ns", 0.45, 2000],
];
/** The median speeds of a moving cursor that are believed, in pixels a millisecond. */
const USUAL_SPEEDS = [0.01, 20];
const STEPS_SAMPLED = 500;

/** A unit of time, and why it was chosen. */
export interface UnitChoice {
  name: TimeUnit;
  reason: string;
}

/** The values settle no unit. A file with the same header may still do so. */
export class UnsettledUnit extends InputError {}

/** The middle value; NaN if there is none. */
export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? NaN;
}

/** The unit of a file's times, from the steps between its moves. The clock's size only breaks ties. */
export function inferUnit(file: string, column: string, { drafts, usualUnit, clockBase = 0n }: Found): UnitChoice {
  const { steps, speeds } = stepsOf(drafts);
  const step = median(steps);
  const start = Number(clockBase) + (drafts[0]?.t[0] ?? 0);
  const since1970 = USUAL_STEPS.find(
    ([unit]) => start * TIME_UNITS[unit] > 9e11 && start * TIME_UNITS[unit] < 4e12,
  )?.[0];
  const byDate = since1970 && { name: since1970, reason: "the times are dates counted from 1970" };
  let units = USUAL_STEPS.filter(
    ([unit, low, high]) => step * TIME_UNITS[unit] >= low && step * TIME_UNITS[unit] <= high,
  ).map(([unit]) => unit);
  const reason = `moves are ${Number(step.toPrecision(3))} apart`;

  const tooFew = steps.length < 20 && !(units.length === 1 && units[0] === "s");
  if (usualUnit && (units.includes(usualUnit) || units.length === 0 || tooFew || usualUnit === since1970)) {
    return { name: usualUnit, reason: "it is usual for this layout" };
  }
  if (steps.length === 0) return byDate || { name: "ms", reason: "no time passes" };
  if (byDate && units.includes(byDate.name)) return byDate;
  // Steps of thousands on a clock of that size may as well be a sparse log, or the 100 ns ticks of Windows.
  if (units[0] === "us" && start > 9e11 && since1970 === "ms") units = ["ms", "us"];
  else if (units[0] === "us" && start > 1e16) units = ["100ns", "ns"];
  else if (units.length > 1) {
    const believed = units.filter((unit) => {
      const speed = median(speeds) / TIME_UNITS[unit];
      // A few rows can be slow by chance, but not impossibly fast.
      return speed <= USUAL_SPEEDS[1] && (speed >= USUAL_SPEEDS[0] || speeds.length < 200);
    });
    if (believed.length === 1) return { name: believed[0], reason: `${reason}, at a cursor's usual speed` };
  }
  if (units.length === 1) return { name: units[0], reason };
  const choices = (units.length > 0 ? units : ["s", "ms", "us", "ns"]).map((unit) => `--time-unit ${unit}`);
  throw new UnsettledUnit(
    `${file}: the values of column ${column} do not settle its unit (${reason}). Pass ${choices.join(" or ")}.`,
  );
}

// Rows may come in any order, so the steps are taken between the sorted times of a sample.
function stepsOf(drafts: Draft[]): { steps: number[]; speeds: number[] } {
  const [moving, resting, speeds]: number[][] = [[], [], []];
  for (const { t, x, y, event, length } of drafts) {
    const order = Array.from({ length: Math.min(length, STEPS_SAMPLED) }, (_, i) => i);
    if (order.some((i) => i > 0 && t[i] < t[i - 1])) order.sort((a, b) => t[a] - t[b]);
    for (let k = 1; k < order.length; k++) {
      const [before, now] = [order[k - 1], order[k]];
      const step = t[now] - t[before];
      const distance = Math.sqrt((x[now] - x[before]) ** 2 + (y[now] - y[before]) ** 2);
      if (!(step > 0)) continue;
      if (distance > 0 && event[now] === EventKind.move) {
        moving.push(step);
        speeds.push(distance / step);
      } else resting.push(step);
    }
    if (moving.length >= STEPS_SAMPLED) break;
  }
  return { steps: moving.length > 0 ? moving : resting, speeds };
}

/** Turns a draft's times into milliseconds, to the microsecond. Returns whether the clock's origin was kept. */
export function toMilliseconds({ t, length }: Pick<Draft, "t" | "length">, unit: TimeUnit, clockBase = 0n): boolean {
  const baseMs = Number(clockBase / 1_000_000n) * Math.round(1e6 * TIME_UNITS[unit]);
  // Above this a double of milliseconds no longer holds microseconds.
  const kept = baseMs < 2 ** 43;
  if (unit === "ms" && clockBase === 0n) return true;
  const [origin, scale] = [kept ? baseMs : 0, 1000 * TIME_UNITS[unit]];
  for (let i = 0; i < length; i++) t[i] = origin + Math.round(t[i] * scale) / 1000;
  return kept;
}
