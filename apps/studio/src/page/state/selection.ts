import { elapsedAt, excerpt, WINDOW_SAMPLES, type Recording } from "@dismouse/preprocess";
import { computed, signal } from "@preact/signals-core";
import { recordings, sources } from "./library.ts";

/** A window of a recording. */
export interface Selection {
  recording: Recording;
  /** From the recording's first event. */
  startMs: number;
}

export const WINDOW_MS = elapsedAt(WINDOW_SAMPLES);

const chosen = signal<Selection>();

export function select(recording: Recording, startMs = 0): void {
  chosen.value = { recording, startMs };
}

/** What was chosen last, or else the first recording. Read it only when there are recordings. */
export const selection = computed((): Selection => {
  const all = recordings.value;
  return chosen.value && all.includes(chosen.value.recording) ? chosen.value : { recording: all[0], startMs: 0 };
});

/** The title of the chosen recording, so that simulated movement never passes for a person's. */
export const origin = computed(() => {
  const source = sources.value.find(({ recordings }) => recordings.includes(selection.value.recording));
  return source?.simulated ? "Simulated" : "Recorded";
});

export const shownWindow = computed(() => {
  const { recording, startMs } = selection.value;
  const fromMs = recording.t[0] + startMs;
  return excerpt(recording, fromMs, fromMs + elapsedAt(WINDOW_SAMPLES - 1));
});
