// The UNet sees only movement. Legs are laid end to end on a strip with their rests cut short, and the strip is cut
// into chunks between strokes, so that idle time costs nothing and no seam falls inside a movement.
import type { Track } from "@dismouse/preprocess";
import type { TimedLeg } from "./legs.ts";

export const CHUNK_SAMPLES = 192;
/** Per sample: moving, the leg's mean step (2), progress, log duration, button, and what comes before and after (3). */
export const GUIDE_CHANNELS = 9;

const LONGEST_REST = 3;
const SIGNAL_LIMIT = 3.8;

/** A step in pixels as the UNet's signal, which treats small and large steps alike. */
export function compand(pixels: number): number {
  return pixels === 0 ? 0 : Math.asinh(pixels / 2) / 2;
}

export function expand(signal: number): number {
  return 2 * Math.sinh(2 * Math.max(-SIGNAL_LIMIT, Math.min(SIGNAL_LIMIT, signal)));
}

/** The strip's sample at which each leg starts to move, and the number of chunks. */
export function layOut(legs: readonly TimedLeg[]): { starts: number[]; chunks: number } {
  const restBefore = legs.map(({ timing }, i) => timing.before + (i > 0 ? legs[i - 1].timing.after : 0));
  // How much more must follow each leg's start before the cursor next rests.
  const stroke = legs.map(({ timing }) => timing.moving);
  for (let i = legs.length - 2; i >= 0; i--) if (restBefore[i + 1] === 0) stroke[i] += stroke[i + 1];
  let [end, rest] = [0, 0];
  const starts = legs.map(({ timing }, i) => {
    rest += restBefore[i];
    if (timing.moving === 0) return end;
    const start = end + Math.min(rest, LONGEST_REST);
    const needed = rest > 0 && stroke[i] <= CHUNK_SAMPLES ? stroke[i] : timing.moving;
    const room = CHUNK_SAMPLES - (start % CHUNK_SAMPLES);
    [end, rest] = [start + (needed > room && needed <= CHUNK_SAMPLES ? room : 0) + timing.moving, 0];
    return end - timing.moving;
  });
  return { starts, chunks: Math.ceil(end / CHUNK_SAMPLES) };
}

/** Writes what the UNet is told of each sample into a zeroed strip. What lies beyond the strip is left out. */
export function writeGuide(into: Float32Array, legs: readonly TimedLeg[], starts: readonly number[]): void {
  legs.forEach(({ leg, timing: { before, moving, after } }, i) => {
    const restBefore = before + (legs[i - 1]?.timing.after ?? 0);
    const restAfter = after + (legs[i + 1]?.timing.before ?? 0);
    const guide = Float32Array.of(
      ...[1, compand(leg.dx / moving), compand(leg.dy / moving), 0, Math.log(moving) / 2 - 1],
      ...[+leg.from.held, Math.log1p(restBefore) / 3, Math.log1p(restAfter) / 3, +(leg.presses || leg.releases)],
    );
    const end = Math.min(moving, into.length / GUIDE_CHANNELS - starts[i]);
    for (let sample = 0; sample < end; sample++) {
      guide[3] = (2 * sample + 1) / moving - 1;
      into.set(guide, (starts[i] + sample) * GUIDE_CHANNELS);
    }
  });
}

/** Adds `factor` times its leg's companded mean step to each sample of a strip `[samples, 2]`. */
export function addMeanSteps(strip: Float32Array, guide: Float32Array, factor: number): Float32Array {
  return strip.map((value, i) => value + factor * guide[(i >> 1) * GUIDE_CHANNELS + 1 + (i & 1)]);
}

/** Writes the steps of a track's legs, given in order from its start, into a zeroed strip `[samples, 2]`. */
export function writeSignal(
  into: Float32Array,
  { x, y }: Track,
  legs: readonly TimedLeg[],
  starts: readonly number[],
): void {
  let knot = 0;
  legs.forEach(({ timing: { before, moving, after } }, i) => {
    const end = Math.min(moving, into.length / 2 - starts[i]);
    for (let sample = 0, from = knot + before; sample < end; sample++, from++) {
      into[2 * (starts[i] + sample)] = compand(x[from + 1] - x[from]);
      into[2 * (starts[i] + sample) + 1] = compand(y[from + 1] - y[from]);
    }
    knot += before + moving + after;
  });
}
