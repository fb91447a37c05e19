import { InputError, type Random } from "@dismouse/preprocess";
import type { Chance, Parts } from "./parts.ts";

/** One part of x_T: the given numbers if they fit the recording, or new ones if there are none. */
export function checkedChance(
  { chance, source }: Parts,
  part: keyof Chance,
  length: number,
  random: Random,
): Float32Array {
  const given = chance[part];
  if (!given) return new Float32Array(length).map(random.normal);
  if (given.length === length) return given;
  throw new InputError(
    `${source.recording.user}/${source.recording.session}: chance.${part} has ${given.length} numbers, and this recording needs ${length}. ` +
      "Keep the length that encode gave, or leave it out to draw anew.",
  );
}
