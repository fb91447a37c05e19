import { InputError, type Recording } from "@dismouse/preprocess";
import type { SeededOptions } from "./job.ts";

/** The label that holds the session that a variation was made from. Keep those that share it on one side of a split. */
export const SOURCE_LABEL = "source_session";

/** Settings of every augmenter. */
export interface CopyOptions extends SeededOptions {
  /** Variations of each recording. Default 1. */
  count?: number;
}

/** The numbers of the variations, from 1. */
export function copyNumbers(count = 1): number[] {
  if (!Number.isSafeInteger(count) || count < 1)
    throw new InputError(`count is ${count}. Give a whole number above 0.`);
  return Array.from({ length: count }, (_, i) => i + 1);
}

/** Gives a variation a session of its own. A variation of a variation still names the first source. */
export function asCopy(recording: Recording, copy: number): Recording {
  const { session, labels } = recording;
  return {
    ...recording,
    session: `${session}-v${copy}`,
    labels: { ...labels, [SOURCE_LABEL]: labels[SOURCE_LABEL] ?? session },
  };
}
