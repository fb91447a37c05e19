// Finds enrolled movement in a recording, even if it was cut, shifted, scaled, slowed, hurried or shaken a little.
// Stretches are compared by their velocities, lined up on their fastest moments.
import { toTracks, type Recording, type Track } from "@dismouse/preprocess";
import { range } from "d3-array";
import { evenly } from "../traces.ts";

/** A moment that is faster than all around it. */
interface Peak {
  track: Track;
  sample: number;
  /** The direction of travel, of unit length. */
  across: number;
  down: number;
}

interface Shape extends Pick<Peak, "across" | "down"> {
  velocities: Float32Array;
}

// All in 60 Hz samples: a velocity spans 133 ms, and a stretch reaches 3 s to either side of its peak.
const STEP = 8;
const REACH = 180;
const PEAK_RADIUS = 24;
const SHIFTS = [0, -2, 2, -4, 4];
const TEMPOS = [1, 0.97, 1.03, 0.94, 1.06, 0.91, 1.1];
const FRAMES = range(-REACH, REACH + 1, STEP);

const LEAST_PEAK_PIXELS = 12;
const SAME_DIRECTION = 0.9;
const MOST_STRETCHES = 16;
// People repeat single strokes all the time, so a stretch must hold this many moving frames to count.
const LEAST_FRAMES = 10;
// Cosines: worth trying at other tempos, worth lining up more closely, the same, and the same beyond doubt.
const [ALIKE, CLOSE, SAME, SURELY_SAME] = [0.45, 0.75, 0.93, 0.98];

/** Gives the share of a recording's stretches that some enrolled recording also has. */
export function shapeMatcher(enrolled: readonly Recording[]): (recording: Recording) => number {
  const known = enrolled
    .flatMap(toTracks)
    .flatMap(peaksOf)
    .map((peak): Shape => ({
      across: peak.across,
      down: peak.down,
      velocities: velocitiesAround(peak, 1).map((value) => value || 0),
    }));
  return (recording) => {
    const peaks = toTracks(recording)
      .flatMap(peaksOf)
      .filter((peak) => movingFrames(velocitiesAround(peak, 1)) >= LEAST_FRAMES);
    const matches = evenly(peaks, MOST_STRETCHES).map((peak) => bestMatch(peak, known));
    const repeats = matches.filter((match) => match >= SAME);
    return repeats.length > 2 || repeats.some((match) => match >= SURELY_SAME) ? repeats.length / matches.length : 0;
  };
}

function peaksOf(track: Track): Peak[] {
  const { x, y } = track;
  const last = x.length - 1;
  const stepAt = (values: Float32Array, sample: number): number =>
    values[Math.min(last, sample + STEP / 2)] - values[Math.max(0, sample - STEP / 2)];
  const speeds = x.map((_, sample) => Math.sqrt(stepAt(x, sample) ** 2 + stepAt(y, sample) ** 2));
  const peaks: Peak[] = [];
  speeds.forEach((speed, sample) => {
    if (speed < LEAST_PEAK_PIXELS || speed <= speeds[sample - 1] || speed < speeds[sample + 1]) return;
    if (speeds.subarray(Math.max(0, sample - PEAK_RADIUS), sample + PEAK_RADIUS).some((other) => other > speed)) return;
    peaks.push({ track, sample, across: stepAt(x, sample) / speed, down: stepAt(y, sample) / speed });
  });
  return peaks;
}

/** Steps with their lengths drawn in towards the square root, so that one fast stroke does not decide. NaN beyond the track. */
function velocitiesAround({ track: { x, y }, sample }: Peak, tempo: number, shift = 0): Float32Array {
  const velocities = new Float32Array(2 * FRAMES.length);
  FRAMES.forEach((frame, i) => {
    const from = sample + shift + Math.round(tempo * (frame - STEP / 2));
    const to = sample + shift + Math.round(tempo * (frame + STEP / 2));
    const [dx, dy] = [x[to] - x[from], y[to] - y[from]];
    const scale = 1 / Math.sqrt(Math.sqrt(dx * dx + dy * dy) + LEAST_PEAK_PIXELS);
    velocities[2 * i] = dx * scale;
    velocities[2 * i + 1] = dy * scale;
  });
  return velocities;
}

function movingFrames(velocities: Float32Array): number {
  return FRAMES.filter((_, i) => Math.hypot(velocities[2 * i], velocities[2 * i + 1]) > 1).length;
}

function bestMatch(peak: Peak, known: readonly Shape[]): number {
  const variants = TEMPOS.map((tempo) => SHIFTS.map((shift) => velocitiesAround(peak, tempo, shift)));
  let best = 0;
  for (const { across, down, velocities } of known) {
    if (peak.across * across + peak.down * down < SAME_DIRECTION || cosine(variants[0][0], velocities) < ALIKE)
      continue;
    for (const shifted of variants) {
      if (cosine(shifted[0], velocities) >= CLOSE)
        best = Math.max(best, ...shifted.map((variant) => cosine(variant, velocities)));
    }
  }
  return best;
}

// Leaves out the frames that lie beyond the recording's ends, since a replay may be cut anywhere.
function cosine(probe: Float32Array, known: Float32Array): number {
  let product = 0;
  let probeSquares = 0;
  let knownSquares = 0;
  for (let i = 0; i < probe.length; i++) {
    if (Number.isNaN(probe[i])) continue;
    product += probe[i] * known[i];
    probeSquares += probe[i] * probe[i];
    knownSquares += known[i] * known[i];
  }
  return product / (Math.sqrt(probeSquares * knownSquares) || 1);
}
