import { InputError, type JobOptions, type Recording } from "@dismouse/preprocess";
import { thresholdsFor, type ThresholdOptions } from "./calibration.ts";
import type { Gallery } from "./gallery.ts";
import { replayDetector } from "./replay/index.ts";
import { similarity, summarise, tracesOf, type Embedder, type Trace } from "./traces.ts";

/** Whether a recording is of the person that it claims. */
export interface Verdict {
  /** The claimed person. */
  user: string;
  session: string;
  accepted: boolean;
  /** Why. Only a `match` is accepted. */
  outcome: "match" | "mismatch" | "replay" | "too little movement";
  /** The cosine to the claimed person, from −1 to 1. It and the threshold are NaN with too little movement. */
  score: number;
  threshold: number;
  movingSeconds: number;
}

/** Settings of {@link verify}. `falseAccept` is 0.05 by default. */
export type VerifyOptions = ThresholdOptions;

/** With fewer seconds of movement than this, {@link verify} declines to judge. */
export const LEAST_MOVING_SECONDS = 2;

const FALSE_ACCEPT = 0.05;

/** Judges each recording as a claim to be its `user`. */
export async function verify(
  model: Embedder,
  gallery: Gallery,
  recordings: readonly Recording[],
  options: VerifyOptions = {},
): Promise<Verdict[]> {
  const judge = await createJudge(
    model,
    gallery,
    recordings.map(({ user }) => user),
    options,
  );
  return judge(recordings, options);
}

/** Checks the claims and the rate, and does once all the work that depends on the gallery alone. */
export async function createJudge(
  model: Embedder,
  gallery: Gallery,
  claims: readonly string[],
  options: VerifyOptions,
): Promise<(recordings: readonly Recording[], job?: JobOptions) => Promise<Verdict[]>> {
  const enrolled = new Map([...new Set(claims)].map((user) => [user, gallery.recordingsOf(user)]));
  const traces = await gallery.traces(model, options);
  const thresholds = await thresholdsFor(model, gallery, options.falseAccept ?? FALSE_ACCEPT, options);
  if (thresholds instanceof InputError) throw thresholds;
  const templates = new Map(enrolled.keys().map((user) => [user, summarise(traces.get(user) as Trace)]));
  // A detector holds all of a person's movement, so only the latest is kept.
  let detector: { user: string; isReplay: (recording: Recording) => boolean } | undefined;

  const judge = (recording: Recording, trace: Trace): Verdict => {
    const { user, session } = recording;
    const [probe, template] = [summarise(trace), templates.get(user)];
    const about = { user, session, movingSeconds: probe.seconds };
    if (!template || probe.seconds < LEAST_MOVING_SECONDS) {
      return { ...about, accepted: false, outcome: "too little movement", score: NaN, threshold: NaN };
    }
    if (detector?.user !== user) detector = { user, isReplay: replayDetector(enrolled.get(user) ?? []) };
    const [score, threshold] = [similarity(probe, template), thresholds(probe.seconds)];
    const outcome = detector.isReplay(recording) ? "replay" : score > threshold ? "match" : "mismatch";
    return { ...about, accepted: outcome === "match", outcome, score, threshold };
  };

  return async (recordings, job) => {
    const probes = await tracesOf(model, recordings, job);
    const verdicts = new Array<Verdict>(recordings.length);
    const byClaim = Map.groupBy(recordings.keys(), (i) => recordings[i].user);
    for (const i of [...byClaim.values()].flat()) verdicts[i] = judge(recordings[i], probes[i]);
    return verdicts;
  };
}
