import type { Recording } from "@dismouse/preprocess";
import { bisectRight } from "d3-array";

/** Gives the events new times. Changing labels move along, and are cut to the recording so that no old time is left. */
export function retimed(recording: Recording, t: Float64Array): Recording {
  if (!recording.intervals) return { ...recording, t };
  const old = recording.t;
  const moved = (ms: number): number => {
    const i = bisectRight(old, ms) - 1;
    if (i < 0) return t[0];
    if (ms === old[i]) return t[i];
    return i === old.length - 1 ? Infinity : t[i] + ((t[i + 1] - t[i]) * (ms - old[i])) / (old[i + 1] - old[i]);
  };
  const intervals = Object.entries(recording.intervals).map(([name, list]) => {
    const all = list.map(({ startMs, endMs, value }) => ({ startMs: moved(startMs), endMs: moved(endMs), value }));
    return [name, all.filter(({ startMs, endMs }) => startMs < endMs)] as const;
  });
  return { ...recording, t, intervals: Object.fromEntries(intervals) };
}
