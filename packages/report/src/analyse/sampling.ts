import { MIN_MOVING, type MouseWindow } from "@dismouse/preprocess";

/** At most `count` of the items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]);
}

/** The positions of the windows with movement to judge. A short trial fills little of its window, so any counts. */
export function movingRows(windows: readonly MouseWindow[]): number[] {
  const moves = ({ moving, padded, track }: MouseWindow): boolean => {
    const whole = track.firstEvent === 0 && track.endEvent === track.recording.t.length;
    return padded && whole ? moving > 0 : moving >= MIN_MOVING;
  };
  return [...windows.keys()].filter((row) => moves(windows[row]));
}

/** Those rows, person by person. */
export function rowsByPerson(windows: readonly MouseWindow[], rows: readonly number[]): number[][] {
  return [...Map.groupBy(rows, (row) => windows[row].track.recording.user).values()];
}
