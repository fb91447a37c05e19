import type { Recording } from "@dismouse/preprocess";
import { shapeMatcher } from "./shapes.ts";
import { stepMatcher } from "./steps.ts";
import { strokeMatcher } from "./strokes.ts";

const REPLAYED_SHARE = 0.25;

/** Tells whether a good part of a recording repeats some enrolled ones, in its pixels, its strokes or its shape in time. */
export function replayDetector(enrolled: readonly Recording[]): (recording: Recording) => boolean {
  const matchers = [stepMatcher(enrolled), strokeMatcher(enrolled), shapeMatcher(enrolled)];
  return (recording) => matchers.some((repeatedShare) => repeatedShare(recording) >= REPLAYED_SHARE);
}
