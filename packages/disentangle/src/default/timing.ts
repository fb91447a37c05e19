import type { LegTiming, Random } from "@dismouse/preprocess";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import type { Leg } from "./legs.ts";
import { BIN_EDGES, binOf, BINS, LONGEST_SPAN, SPANS } from "./timing-network.ts";

// Every bin keeps this much probability, so that any real span has a residual that float32 can hold and give back.
const PROBABILITY_FLOOR = 1e-6;
const EDGE_MARGIN = 0.05;

/**
 * Where each span lies in its predicted distribution, on the scale of N(0, 1): the timing part of x_T. A whole number
 * of samples covers a range of quantiles, and a random point of that range keeps the residuals normal.
 */
export function toResiduals(timings: readonly LegTiming[], probabilities: Float32Array, random: Random): Float32Array {
  return new Float32Array(timings.length * SPANS.length).map((_, i) => {
    const samples = Math.min(timings[Math.floor(i / SPANS.length)][SPANS[i % SPANS.length]], LONGEST_SPAN);
    const [bin, edges] = [binOf(samples), cumulative(probabilities, i)];
    const point = samples + EDGE_MARGIN + (1 - 2 * EDGE_MARGIN) * random.uniform();
    const share = (point - BIN_EDGES[bin]) / (BIN_EDGES[bin + 1] - BIN_EDGES[bin]);
    return normalQuantile(edges[bin] + share * (edges[bin + 1] - edges[bin]), 0, 1);
  });
}

/** The reverse of {@link toResiduals}. The breaks in `own` are added back. */
export function fromResiduals(
  own: readonly LegTiming[],
  probabilities: Float32Array,
  residuals: Float32Array,
): LegTiming[] {
  return own.map((timing, leg) => {
    const [before, moving, after] = SPANS.map((span, part) => {
      const i = leg * SPANS.length + part;
      const [quantile, edges] = [normalCdf(residuals[i], 0, 1), cumulative(probabilities, i)];
      const bin = Math.min(
        BINS - 1,
        edges.findLastIndex((edge) => edge <= quantile),
      );
      const share = (quantile - edges[bin]) / (edges[bin + 1] - edges[bin]);
      const samples = Math.floor(BIN_EDGES[bin] + share * (BIN_EDGES[bin + 1] - BIN_EDGES[bin]));
      return Math.min(samples, LONGEST_SPAN) + Math.max(0, timing[span] - LONGEST_SPAN);
    });
    return { before, moving, after };
  });
}

/** Gives a leg the one sample that it needs to cover its distance, or to keep its knots apart. */
export function feasible(timing: LegTiming, leg: Leg): LegTiming {
  if (leg.length > 0) return { ...timing, moving: Math.max(1, timing.moving) };
  return timing.moving + timing.after > 0 ? timing : { ...timing, before: Math.max(1, timing.before) };
}

/** Multiplies every span, carrying the rounding along so that the total is right. */
export function stretched(timings: readonly LegTiming[], legs: readonly Leg[], factor: number): LegTiming[] {
  let owed = 0;
  return timings.map((timing, i) => {
    const [before, moving, after] = SPANS.map((span) => {
      if (timing[span] === 0) return 0;
      owed += timing[span] * factor;
      const samples = Math.max(0, Math.round(owed));
      owed -= samples;
      return samples;
    });
    const result = feasible({ before, moving, after }, legs[i]);
    owed -= result.before - before + result.moving - moving;
    return result;
  });
}

function cumulative(probabilities: Float32Array, span: number): number[] {
  const edges = [0];
  for (let bin = 0; bin < BINS; bin++) edges.push(edges[bin] + probabilities[span * BINS + bin] + PROBABILITY_FLOOR);
  return edges.map((edge) => edge / edges[BINS]);
}
