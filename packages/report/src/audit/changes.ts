import type { Anonymised } from "@dismouse/augment";
import { EventKind, type Recording } from "@dismouse/preprocess";
import { extent, max, median, pairs, quantile, range, sum } from "d3-array";
import { spread } from "../analyse/sampling.ts";

/** How far anonymising moved things. A figure is NaN where there was nothing to measure. */
export interface Changes {
  /** Pixels from a new position to the old path between the same two clicks, on the canvas. */
  pathPixels: { median: number; p95: number };
  /** Pixels that presses, releases and scrolls moved: the most on the canvas, and the median from the old screen. */
  clickPixels: { onCanvas: number; fromScreen: number };
  /** Presses, releases and scrolls. */
  clicks: { before: number; after: number };
  /** The least and the most that a person's durations were multiplied by. */
  tempo: { least: number; most: number };
  /** The median share by which a duration departs from its person's factor. */
  durationError: number;
}

/** What {@link summariseChanges} needs of one recording. */
export interface Moved {
  user: string;
  path: number[];
  onCanvas: number[];
  fromScreen: number[];
  clicks: Changes["clicks"];
  ratio: number;
}

const POINTS = 200;

/** Compares an anonymised recording with its source, at a few hundred points. */
export function measureMoves({ source, placed, recording }: Anonymised): Moved {
  const [oldClicks, newClicks] = [placed, recording].map(({ event }) =>
    range(event.length).filter((i) => event[i] !== EventKind.move),
  );
  const shared = range(Math.min(oldClicks.length, newClicks.length));
  const apart = (old: Recording, k: number): number =>
    Math.hypot(recording.x[newClicks[k]] - old.x[oldClicks[k]], recording.y[newClicks[k]] - old.y[oldClicks[k]]);
  const oldStretches = pairs([0, ...oldClicks, placed.t.length - 1]);
  let stretch = 0;
  const path = spread(range(recording.t.length), POINTS).map((i) => {
    while (newClicks[stretch] < i && stretch < oldClicks.length) stretch++;
    return distanceToPath(recording.x[i], recording.y[i], placed, oldStretches[stretch]);
  });
  const lasts = ({ t }: Recording): number => t[t.length - 1] - t[0];
  return {
    user: source.user,
    path,
    onCanvas: shared.length > 0 ? [max(shared, (k) => apart(placed, k)) ?? NaN] : [],
    fromScreen: spread(shared, POINTS).map((k) => apart(source, k)),
    clicks: { before: oldClicks.length, after: newClicks.length },
    ratio: lasts(source) > 0 ? lasts(recording) / lasts(source) : NaN,
  };
}

/** Sums up {@link measureMoves} over recordings. */
export function summariseChanges(moves: readonly Moved[]): Changes {
  const all = (part: "path" | "onCanvas" | "fromScreen"): number[] => moves.flatMap((moved) => moved[part]);
  const people = [...Map.groupBy(moves, ({ user }) => user).values()].map((own) => {
    const factor = median(own, ({ ratio }) => ratio) ?? NaN;
    return { factor, errors: own.length > 1 ? own.map(({ ratio }) => Math.abs(ratio / factor - 1)) : [] };
  });
  const [least = NaN, most = NaN] = extent(people, ({ factor }) => factor);
  return {
    pathPixels: { median: median(all("path")) ?? NaN, p95: quantile(all("path"), 0.95) ?? NaN },
    clickPixels: { onCanvas: max(all("onCanvas")) ?? NaN, fromScreen: median(all("fromScreen")) ?? NaN },
    clicks: { before: sum(moves, ({ clicks }) => clicks.before), after: sum(moves, ({ clicks }) => clicks.after) },
    tempo: { least, most },
    durationError: median(people.flatMap(({ errors }) => errors)) ?? NaN,
  };
}

function distanceToPath(px: number, py: number, { x, y }: Recording, [first, last]: [number, number]): number {
  let nearest = (px - x[first]) ** 2 + (py - y[first]) ** 2;
  for (let i = first; i < last; i++) {
    const dx = x[i + 1] - x[i];
    const dy = y[i + 1] - y[i];
    const along = Math.max(0, Math.min(1, ((px - x[i]) * dx + (py - y[i]) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, (px - x[i] - along * dx) ** 2 + (py - y[i] - along * dy) ** 2);
  }
  return Math.sqrt(nearest);
}
