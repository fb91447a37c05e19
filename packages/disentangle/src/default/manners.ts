import type { Random } from "@dismouse/preprocess";
import { CODE_SIZE } from "../config.ts";
import type { EmbedUsers } from "../preset.ts";
import { UNDISTORTED } from "../training/crop.ts";
import type { Mover, TrainingSet } from "../training/set.ts";

const WINDOWS = { inAll: 2000, leastEach: 4, mostEach: 32 };
const MOST_POOLED = 8;

/** The E_user of some windows of each mover, `[windows, 64]`. */
export async function embedMovers(
  set: TrainingSet,
  embed: EmbedUsers,
  random: Random,
  mirrored: boolean,
): Promise<Map<Mover, Float32Array>> {
  const movers = [...set.people, ...set.unlabelled];
  const each = Math.max(WINDOWS.leastEach, Math.min(WINDOWS.mostEach, Math.floor(WINDOWS.inAll / movers.length)));
  const codes = await embed(
    movers.flatMap((mover) =>
      Array.from({ length: each }, () => set.drawWindow(mover, random, undefined, { ...UNDISTORTED, mirrored })),
    ),
  );
  return new Map(movers.map((mover, i) => [mover, codes.subarray(i * each * CODE_SIZE, (i + 1) * each * CODE_SIZE)]));
}

/** Pools a few codes into a zeroed row, as decoding pools those of a short or a long recording. */
export function drawManner(into: Float32Array, codes: Float32Array, random: Random): void {
  for (let left = 1 + random.integer(MOST_POOLED); left > 0; left--) {
    const first = random.integer(codes.length / CODE_SIZE) * CODE_SIZE;
    for (let i = 0; i < CODE_SIZE; i++) into[i] += codes[first + i];
  }
  const length = Math.hypot(...into) || 1;
  for (let i = 0; i < CODE_SIZE; i++) into[i] /= length;
}
