import {
  elapsedAt,
  EventKind,
  SAMPLES_PER_FRAME,
  WINDOW_FRAMES,
  windowPositions,
  type Recording,
} from "@dismouse/preprocess";
import { adjoiningWindows } from "../codes.ts";
import { EventWriter, tidyMs } from "../event-writer.ts";
import type { Parts } from "../parts.ts";
import type { Chunks, Codec } from "../preset.ts";
import { checkedChance } from "../chance.ts";
import { concatenate } from "../window-inputs.ts";

export const prepareEncoding: Codec["prepareEncoding"] = (list) =>
  Promise.resolve(
    list.map((parts) => ({
      x: concatenate(adjoiningWindows(parts.source.recording).map((window) => windowPositions(window))),
      conditioning: conditioningOf(parts),
      finish: (noise) => ({ noise: noise?.slice(), timing: new Float32Array() }),
    })),
  );

export const prepareDecoding: Codec["prepareDecoding"] = (list, _, randoms) =>
  Promise.try(() =>
    list.map((parts, i) => ({
      x: checkedChance(parts, "noise", parts.source.nonuser.rows * WINDOW_FRAMES * 2, randoms[i]),
      conditioning: conditioningOf(parts),
      finish: (positions) => render(parts.source.recording, positions),
    })),
  );

function conditioningOf({ user, nonuser }: Parts): Chunks["conditioning"] {
  return { user: user.values, nonuser: nonuser.values };
}

/** Moves at 20 Hz. The paper models no buttons, so the source's presses and scrolls are put back as they were. */
function render(source: Recording, positions: Float32Array): Recording {
  const writer = new EventWriter(source.t[source.t.length - 1]);
  let next = 0;
  const copyEventsUpTo = (timeMs: number): void => {
    for (; next < source.t.length && source.t[next] <= timeMs; next++) {
      if (source.event[next] === EventKind.move) continue;
      writer.write(source.t[next], source.x[next], source.y[next], source.event[next], source.button[next]);
    }
  };
  const toPixels = (share: number, size: number): number => Math.min(size, Math.round(Math.max(0, share) * size));
  adjoiningWindows(source).forEach(({ track, start }, row) => {
    const { left, top, width, height } = track.bounds;
    for (let frame = 0; frame < WINDOW_FRAMES; frame++) {
      const sample = start + frame * SAMPLES_PER_FRAME;
      if (sample >= track.x.length + SAMPLES_PER_FRAME - 1) break;
      const timeMs = sample === 0 ? track.startMs : tidyMs(track.startMs + elapsedAt(sample));
      const at = 2 * (row * WINDOW_FRAMES + frame);
      copyEventsUpTo(timeMs);
      writer.moveTo(timeMs, left + toPixels(positions[at], width), top + toPixels(positions[at + 1], height));
    }
  });
  copyEventsUpTo(Infinity);
  return writer.finish(source);
}
