import type { Model } from "@dismouse/disentangle";
import { joinColumns, stackRows } from "@dismouse/eval";
import { interactionMeasures, windowFeatures } from "@dismouse/features";
import { elapsedAt, EventKind, excerpt, WINDOW_SAMPLES } from "@dismouse/preprocess";
import type { JobOptions, Matrix, MouseWindow, Recording } from "@dismouse/preprocess";
import { median } from "d3-array";

/** What an attacker can see in some windows: a row for each in every part. */
export interface Evidence {
  /** Who really moved. */
  people: string[];
  /** A name for the window's recording, which no other recording has. */
  recordings: string[];
  user: Matrix;
  nonuser: Matrix;
  /** The 75 features, and measures of clicks, pauses and the polling rate. */
  behaviour: Matrix;
}

/** Measures windows. `truth` gives the real ids of a window's recording. */
export async function evidenceOf(
  model: Pick<Model, "embed">,
  windows: readonly MouseWindow[],
  {
    truth = (recording) => recording,
    ...job
  }: JobOptions & { truth?: (recording: Recording) => Pick<Recording, "user" | "session"> } = {},
): Promise<Evidence> {
  const ids = windows.map(({ track }) => truth(track.recording));
  const excerpts = windows.map(windowExcerpt);
  const rhythms = { rows: windows.length, columns: 4, values: Float64Array.from(excerpts.flatMap(rhythmOf)) };
  return {
    people: ids.map(({ user }) => user),
    recordings: ids.map(({ user, session }) => JSON.stringify([user, session])),
    ...(await model.embed(windows, job)),
    behaviour: joinColumns(windowFeatures(windows), interactionMeasures(excerpts), rhythms),
  };
}

/** A window's events, as a recording of their own. */
export function windowExcerpt({ track, start }: MouseWindow): Recording {
  const endMs = Math.min(track.startMs + elapsedAt(start + WINDOW_SAMPLES - 1), track.recording.t[track.endEvent - 1]);
  return excerpt(track.recording, track.startMs + elapsedAt(start), endMs);
}

/** One piece of evidence after another. */
export function joinEvidence(pieces: readonly Evidence[]): Evidence {
  const stack = (part: "user" | "nonuser" | "behaviour"): Matrix => stackRows(...pieces.map((piece) => piece[part]));
  return {
    people: pieces.flatMap(({ people }) => people),
    recordings: pieces.flatMap(({ recordings }) => recordings),
    user: stack("user"),
    nonuser: stack("nonuser"),
    behaviour: stack("behaviour"),
  };
}

/** The usual time between moves, before a press, after a release, and the number of events. */
function rhythmOf({ t, event }: Recording): number[] {
  const usualGap = (counts: (i: number) => boolean): number =>
    median(t, (ms, i) => (i > 0 && counts(i) ? ms - t[i - 1] : undefined)) ?? NaN;
  return [
    usualGap((i) => event[i] === EventKind.move && event[i - 1] === EventKind.move),
    usualGap((i) => event[i] === EventKind.down),
    usualGap((i) => event[i - 1] === EventKind.up),
    t.length,
  ];
}
