import {
  createRandom,
  elapsedAt,
  legSamples,
  toRoute,
  toTracks,
  type LegTiming,
  type Random,
  type Route,
  type Track,
} from "@dismouse/preprocess";
import { sum } from "d3-array";
import { checkedChance } from "../chance.ts";
import { emptyCodes, fillRows, meanCode, windowCount } from "../codes.ts";
import type { Parts } from "../parts.ts";
import type { Chunks, Codec, Run } from "../preset.ts";
import { concatenate, runTogether } from "../window-inputs.ts";
import { limitsOf } from "./area.ts";
import { bendKnots } from "./bend.ts";
import { SIGMA } from "./denoiser.ts";
import { legsOf, type Leg, type TimedLeg } from "./legs.ts";
import { SHIFTS, TIMING } from "./networks.ts";
import { render } from "./render.ts";
import { WAYPOINTS } from "./route-encoder.ts";
import { addMeanSteps, CHUNK_SAMPLES, GUIDE_CHANNELS, layOut, writeGuide, writeSignal } from "./strip.ts";
import { LEG_FEATURES, LEGS_PER_ROW, SPANS, writeLegFeatures } from "./timing-network.ts";
import { feasible, fromResiduals, stretched, toResiduals } from "./timing.ts";

// At the highest noise level a leg's mean step still shows through. Sampling that starts without it falls short of the
// knot, so it is added to x_T here, and taken out after inversion. Companded steps average a little below it.
const MEAN_IN_NOISE = 0.9 / Math.hypot(1, SIGMA.most);

/** A recording's legs, through all its tracks. Each track has the legs from `first` up to `end`. */
interface Plan {
  tracks: { track: Track; route: Route; first: number; end: number }[];
  legs: Leg[];
  own: LegTiming[];
}

export const prepareEncoding: Codec["prepareEncoding"] = async (list, run) => {
  const plans = await Promise.all(list.map((parts) => planOf(parts, run)));
  const probabilities = await timingProbabilities(list, plans, run);
  return plans.map(({ tracks, legs, own }, i) => {
    const { timed, starts, x, conditioning } = stripOf(list[i], legs, own);
    for (const { track, first, end } of tracks)
      writeSignal(x, track, timed.slice(first, end), starts.slice(first, end));
    const byLeg = (strip: Float32Array): Float32Array =>
      concatenate(own.map(({ moving }, leg) => strip.subarray(2 * starts[leg], 2 * (starts[leg] + moving))));
    const finish = (inverted?: Float32Array): Parts["chance"] => ({
      noise: inverted && byLeg(addMeanSteps(inverted, conditioning.guide, -MEAN_IN_NOISE)),
      timing: toResiduals(own, probabilities[i], createRandom("residuals")),
    });
    return { x, conditioning, finish };
  });
};

export const prepareDecoding: Codec["prepareDecoding"] = async (list, run, randoms) => {
  const plans = await Promise.all(list.map((parts) => planOf(parts, run)));
  const probabilities = await timingProbabilities(list, plans, run);
  return plans.map((plan, i) => {
    const [parts, { tracks, legs, own }] = [list[i], plan];
    const residuals = checkedChance(parts, "timing", own.length * SPANS.length, randoms[i]);
    const drawn = fromResiduals(own, probabilities[i], residuals).map((timing, leg) => feasible(timing, legs[leg]));
    const factor = stretchFactor(parts, plan, drawn);
    const { timed, starts, x, conditioning } = stripOf(
      parts,
      legs,
      factor === 1 ? drawn : stretched(drawn, legs, factor),
    );
    writeNoise(x, parts, own, timed, starts, randoms[i]);
    const stretches = tracks.map(({ track, route, first, end }) => ({
      track,
      firstKnot: route.knots[0],
      legs: timed.slice(first, end),
      ownSamples: route.timing.map(legSamples),
      starts: starts.slice(first, end),
    }));
    const options = {
      limits: limitsOf(tracks[0].track),
      idleFactor: factor,
      keepsLead: parts.chance.timing !== undefined,
    };
    return {
      x: addMeanSteps(x, conditioning.guide, MEAN_IN_NOISE),
      conditioning,
      finish: (signal) => render(parts.source.recording, stretches, signal, options),
    };
  });
};

async function planOf({ nonuser, source }: Parts, run: Run): Promise<Plan> {
  const isBent = nonuser.values.some((value, i) => value !== source.nonuser.values[i]);
  const shifts = isBent
    ? (await run(SHIFTS, { own: source.nonuser.values, changed: nonuser.values })).shifts
    : undefined;
  let [windows, end] = [0, 0];
  const tracks = toTracks(source.recording).map((track) => {
    const route = toRoute(track);
    if (shifts) route.knots = bendKnots(track, route, shifts.subarray(windows * WAYPOINTS * 2));
    windows += windowCount(track);
    return { track, route, first: end, end: (end += route.timing.length) };
  });
  const legs = tracks.flatMap(({ route }) => legsOf(route.knots, source.recording));
  return { tracks, legs, own: tracks.flatMap(({ route }) => route.timing) };
}

function timingProbabilities(list: Parts[], plans: Plan[], run: Run): Promise<Float32Array[]> {
  const groups = plans.map(({ legs }, i) => {
    const rows = Math.ceil(legs.length / LEGS_PER_ROW);
    const features = new Float32Array(rows * LEGS_PER_ROW * LEG_FEATURES);
    legs.forEach((leg, at) => {
      const [previous, next] = [legs[at - 1], legs[at + 1]];
      writeLegFeatures(
        features,
        at * LEG_FEATURES,
        leg,
        previous?.to === leg.from ? previous : undefined,
        next?.from === leg.to ? next : undefined,
      );
    });
    return { legs: features, user: userRows(list[i], rows) };
  });
  return runTogether(groups, async (inputs) => (await run(TIMING, inputs)).probabilities);
}

function stripOf(parts: Parts, legs: Leg[], timings: LegTiming[]): Chunks & { timed: TimedLeg[]; starts: number[] } {
  const timed = legs.map((leg, i) => ({ leg, timing: timings[i] }));
  const { starts, chunks } = layOut(timed);
  const guide = new Float32Array(chunks * CHUNK_SAMPLES * GUIDE_CHANNELS);
  writeGuide(guide, timed, starts);
  return {
    timed,
    starts,
    x: new Float32Array(chunks * CHUNK_SAMPLES * 2),
    conditioning: { guide, user: userRows(parts, chunks) },
  };
}

/** Noise belongs to its leg. A leg whose duration changed uses the nearest samples, each once, and new ones between. */
function writeNoise(
  into: Float32Array,
  parts: Parts,
  own: LegTiming[],
  timed: TimedLeg[],
  starts: number[],
  random: Random,
): void {
  const noise = parts.chance.noise && checkedChance(parts, "noise", 2 * sum(own, ({ moving }) => moving), random);
  let first = 0;
  timed.forEach(({ timing: { moving } }, leg) => {
    for (let sample = 0, used = -1; sample < moving; sample++) {
      const nearest = Math.floor(((sample + 0.5) * own[leg].moving) / moving);
      const isKept = noise && nearest > used && nearest < own[leg].moving;
      for (const axis of [0, 1])
        into[2 * (starts[leg] + sample) + axis] = isKept ? noise[2 * (first + nearest) + axis] : random.normal();
      used = nearest;
    }
    first += own[leg].moving;
  });
}

function stretchFactor({ durationMs, source: { recording } }: Parts, { own }: Plan, drawn: LegTiming[]): number {
  const idleMs = Math.max(0, recording.t[recording.t.length - 1] - recording.t[0] - elapsedAt(sum(own, legSamples)));
  const drawnMs = idleMs + elapsedAt(sum(drawn, legSamples));
  return durationMs === undefined || drawnMs === 0 ? 1 : durationMs / drawnMs;
}

function userRows({ user }: Parts, rows: number): Float32Array {
  return fillRows(emptyCodes(rows), meanCode(user)).values;
}
