import { mapValues } from "@dismouse/engine";
import {
  elapsedAt,
  legSamples,
  type Bounds,
  type Knot,
  type LabelInterval,
  type Recording,
  type Track,
} from "@dismouse/preprocess";
import { EventWriter, tidyMs } from "../event-writer.ts";
import { retimer } from "./clock.ts";
import type { TimedLeg } from "./legs.ts";
import { expand } from "./strip.ts";

const LEAST_STEP_PIXELS = 0.7;

/** A track's route with the timing to decode it at. */
export interface Stretch {
  track: Track;
  firstKnot: Knot;
  legs: TimedLeg[];
  /** The samples that each leg took in the source. */
  ownSamples: number[];
  /** Where each leg's steps start on the strip. */
  starts: number[];
}

export interface RenderOptions {
  /** Positions are kept inside this. */
  limits: Bounds;
  /** Multiplies the idle time between tracks and at the end. */
  idleFactor: number;
  /** Whether events keep their time within a sample. It belongs to the source's timing. */
  keepsLead: boolean;
}

/** Turns sampled steps into a recording. Every knot, and so every click, is exact. */
export function render(
  source: Recording,
  stretches: readonly Stretch[],
  signal: Float32Array,
  options: RenderOptions,
): Recording {
  const retime = retimer(source, stretches, options.idleFactor);
  const writer = new EventWriter(retime(source.t[source.t.length - 1]));
  const { left, top, width, height } = options.limits;
  stretches.forEach(({ track, firstKnot, legs, ownSamples, starts }) => {
    const startMs = retime(track.startMs);
    const timeAt = (sample: number): number => (sample === 0 ? startMs : tidyMs(startMs + elapsedAt(sample)));
    let [sample, ownSample] = [0, 0];
    const arrive = (knot: Knot, pixel: { x: number; y: number }): void => {
      const delayMs = startMs - track.startMs + elapsedAt(sample) - elapsedAt(ownSample);
      for (const i of knot.events) {
        const timeMs = !options.keepsLead
          ? timeAt(sample)
          : delayMs === 0
            ? source.t[i]
            : tidyMs(source.t[i] + delayMs);
        writer.write(
          timeMs,
          source.x[i] + (knot.x - pixel.x),
          source.y[i] + (knot.y - pixel.y),
          source.event[i],
          source.button[i],
        );
      }
      writer.moveTo(timeAt(sample), tidyPixels(knot.x), tidyPixels(knot.y));
    };
    const ownPixel = (): { x: number; y: number } => ({ x: track.x[ownSample], y: track.y[ownSample] });
    if (firstKnot.events.length === 0) writer.write(startMs, tidyPixels(firstKnot.x), tidyPixels(firstKnot.y));
    arrive(firstKnot, ownPixel());
    legs.forEach(({ leg, timing }, i) => {
      const offsets = closeLeg(signal.subarray(2 * starts[i], 2 * (starts[i] + timing.moving)), leg);
      for (let step = 1; step <= timing.moving; step++) {
        const isLast = step === timing.moving;
        // The knot's events come first when they share the sample of arrival.
        if (isLast && timing.after === 0) break;
        const x = isLast ? leg.to.x : clamp(leg.from.x + offsets[2 * step - 2], left, left + width);
        const y = isLast ? leg.to.y : clamp(leg.from.y + offsets[2 * step - 1], top, top + height);
        writer.moveTo(timeAt(sample + timing.before + step), tidyPixels(x), tidyPixels(y));
      }
      sample += legSamples(timing);
      ownSample += ownSamples[i];
      arrive(leg.to, ownPixel());
    });
  });
  const recording = writer.finish(source);
  return source.intervals ? { ...recording, intervals: retimeIntervals(source.intervals, retime) } : recording;
}

/** Whole-pixel offsets from a leg's start. What the steps leave of its displacement is spread by their length. */
function closeLeg(signal: Float32Array, { dx, dy }: { dx: number; dy: number }): Float64Array {
  const steps = Float64Array.from(signal, (value) => toPixels(expand(value)));
  const shares = new Float64Array(steps.length / 2);
  let [missingX, missingY, total] = [dx, dy, 0];
  for (let i = 0; i < shares.length; i++) {
    missingX -= steps[2 * i];
    missingY -= steps[2 * i + 1];
    total += shares[i] = Math.sqrt(steps[2 * i] ** 2 + steps[2 * i + 1] ** 2) + 1e-6;
  }
  for (let i = 0, x = 0, y = 0; i < shares.length; i++) {
    x += steps[2 * i] + (missingX * shares[i]) / total;
    y += steps[2 * i + 1] + (missingY * shares[i]) / total;
    steps[2 * i] = Math.round(x);
    steps[2 * i + 1] = Math.round(y);
  }
  return steps;
}

/** A doubtful step is no step: slow hands hardly ever go a pixel back and forth, and a detector notices. */
function toPixels(step: number): number {
  return Math.abs(step) < LEAST_STEP_PIXELS ? 0 : Math.round(step);
}

function retimeIntervals(
  intervals: Record<string, LabelInterval[]>,
  retime: (timeMs: number) => number,
): Record<string, LabelInterval[]> {
  return mapValues(intervals, (list) =>
    list.map(({ startMs, endMs, value }) => ({ startMs: retime(startMs), endMs: retime(endMs), value })),
  );
}

// Tracks hold float32, whose nearest double would print as 12.300000190734863.
function tidyPixels(pixels: number): number {
  return Number.isInteger(pixels) ? pixels : Number(pixels.toPrecision(7));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
