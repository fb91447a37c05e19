import { InputError, type Recording } from "@dismouse/preprocess";
import { maxIndex } from "d3-array";
import { thresholdsFor, type ThresholdOptions } from "./calibration.ts";
import type { Gallery } from "./gallery.ts";
import { similarity, summarise, tracesOf, type Embedder } from "./traces.ts";
import { fitWhitening } from "./whitening.ts";

/** Who moved in one recording. */
export interface Identification {
  /** The recording's own ids, which play no part in the answer. */
  user: string;
  session: string;
  /** Absent if nobody in the gallery is near enough, or the cursor never moved. */
  predicted?: string;
  /** The nearest person, near enough or not. */
  nearest?: string;
  /** The cosine to that person, from −1 to 1. NaN if the cursor never moved. */
  score: number;
  /** `-Infinity` if there is no calibration, so that the nearest person is always named. */
  threshold: number;
  movingSeconds: number;
}

const FALSE_ACCEPT = 0.1;

/**
 * Names the enrolled person who is nearest to each recording. `falseAccept` is the chance that a stranger passes for any
 * one given person: 0.1 by default, and 1 to always name someone.
 */
export async function identify(
  model: Embedder,
  gallery: Gallery,
  recordings: readonly Recording[],
  options: ThresholdOptions = {},
): Promise<Identification[]> {
  const enrolled = await gallery.traces(model, options);
  const whiten = fitWhitening([...enrolled.values()]);
  const people = [...enrolled].map(([user, trace]) => ({
    user,
    plain: summarise(trace),
    white: whiten(summarise(trace)),
  }));
  const thresholds = await thresholdsFor(model, gallery, options.falseAccept ?? FALSE_ACCEPT, options);
  if (thresholds instanceof InputError && options.falseAccept !== undefined) throw thresholds;
  const traces = await tracesOf(model, recordings, options);
  return recordings.map(({ user, session }, i) => {
    const probe = summarise(traces[i]);
    if (probe.seconds === 0) return { user, session, score: NaN, threshold: NaN, movingSeconds: 0 };
    const whitened = whiten(probe);
    const { user: nearest, plain } = people[maxIndex(people, ({ white }) => similarity(whitened, white))];
    // Whitening depends on who is enrolled, so the score that thresholds are set for does without it.
    const score = similarity(probe, plain);
    const threshold = thresholds instanceof InputError ? -Infinity : thresholds(probe.seconds);
    return {
      user,
      session,
      predicted: score > threshold ? nearest : undefined,
      nearest,
      score,
      threshold,
      movingSeconds: probe.seconds,
    };
  });
}
