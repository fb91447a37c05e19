// Finds enrolled steps in a recording, pixel for pixel, however they were cut, shifted, reordered or timed.
import type { Recording } from "@dismouse/preprocess";

const RUN_STEPS = 8;
// Anyone may creep along by the same few steps, so only varied runs count.
const LEAST_KINDS = 5;
const LEAST_PIXELS = 40;
const LEAST_RUNS = 3;

/** Gives the share of a recording's runs of steps that some enrolled recording also has. */
export function stepMatcher(enrolled: readonly Recording[]): (recording: Recording) => number {
  const known = new Set<number>();
  for (const recording of enrolled) for (const run of runsOf(recording)) known.add(run);
  return (recording) => {
    const runs = runsOf(recording);
    return runs.filter((run) => known.has(run)).length / Math.max(LEAST_RUNS, runs.length);
  };
}

/** A hash of each run. */
function runsOf({ x, y }: Recording): number[] {
  const [steps, lengths, runs]: number[][] = [[], [], []];
  for (let i = 1; i < x.length; i++) {
    const dx = Math.round(x[i] - x[i - 1]);
    const dy = Math.round(y[i] - y[i - 1]);
    if (dx === 0 && dy === 0) continue;
    steps.push((dx << 16) + dy);
    lengths.push(Math.abs(dx) + Math.abs(dy));
  }
  for (let first = 0; first + RUN_STEPS <= steps.length; first++) {
    let [hash, kinds, pixels] = [0, 0, 0];
    for (let i = first; i < first + RUN_STEPS; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ steps[i], 0x85ebca6b);
      if (steps.indexOf(steps[i], first) === i) kinds++;
      pixels += lengths[i];
    }
    if (kinds >= LEAST_KINDS && pixels >= LEAST_PIXELS) runs.push(hash);
  }
  return runs;
}
