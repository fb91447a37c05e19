import { elapsedAt, legSamples, type Recording } from "@dismouse/preprocess";
import { bisectRight } from "d3-array";
import { tidyMs } from "../event-writer.ts";
import type { Stretch } from "./render.ts";

/** Maps a time of the source to the decoded recording: knot to knot, and evenly between. */
export function retimer(
  source: Recording,
  stretches: readonly Stretch[],
  idleFactor: number,
): (timeMs: number) => number {
  const times = [source.t[0]];
  const delays = [0];
  const idleUntil = (timeMs: number): void => {
    const idleMs = timeMs - times[times.length - 1];
    if (idleMs <= 0) return;
    delays.push(delays[delays.length - 1] + idleMs * (idleFactor - 1));
    times.push(timeMs);
  };
  for (const { track, legs, ownSamples } of stretches) {
    idleUntil(track.startMs);
    const startDelay = delays[delays.length - 1];
    let [sample, ownSample] = [0, 0];
    legs.forEach(({ timing }, i) => {
      sample += legSamples(timing);
      ownSample += ownSamples[i];
      // The last sample may lie just after the last event; that event must still map onto the last knot.
      times.push(Math.min(track.startMs + elapsedAt(ownSample), source.t[source.t.length - 1]));
      delays.push(startDelay + elapsedAt(sample) - elapsedAt(ownSample));
    });
  }
  idleUntil(source.t[source.t.length - 1]);
  return (timeMs) => {
    const next = bisectRight(times, timeMs);
    if (next === 0) return timeMs;
    const share = next === times.length ? 0 : (timeMs - times[next - 1]) / (times[next] - times[next - 1]);
    const delayMs = delays[next - 1] + (share && share * (delays[next] - delays[next - 1]));
    return delayMs === 0 ? timeMs : tidyMs(timeMs + delayMs);
  };
}
