import { restyleStream } from "@dismouse/augment";
import { InputError, someOf, type Recording } from "@dismouse/preprocess";
import { checkOutput, emitRecordings, notice, progress, readInput } from "@dismouse/terminal/io";
import type { RestyleFlags } from "../commands/generate.ts";
import { openModel } from "./load-model.ts";

/** `dismouse restyle` */
export async function writeRestyled(inputs: string[], flags: RestyleFlags): Promise<void> {
  await checkOutput(flags, [...inputs, ...flags.like]);
  const recordings = await readInput(inputs, flags);
  const sample = await readSample(flags);
  await using model = await openModel(flags);
  const like = await model.manner(sample).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`--like ${flags.like.join(", ")}: ${error.message}`) : error;
  });
  using bar = progress("Restyling");
  const { blend, guidance, keepDetail, seed } = flags;
  const restyled = restyleStream(model, recordings, {
    like,
    blend,
    guidance,
    keepDetail,
    seed,
    onProgress: bar.onProgress,
  });
  await emitRecordings(restyled, flags, { like: recordings, ownerOnly: true });
}

async function readSample({ like, likeUser, ...flags }: RestyleFlags): Promise<Recording[]> {
  const all = await readInput(like, { ...flags, labels: undefined });
  const present = [...new Set(all.map(({ user }) => user))];
  const missing = likeUser?.find((user) => !present.includes(user));
  if (missing !== undefined)
    throw new InputError(`--like-user: the sample has no "${missing}". Choose from ${someOf(present)}.`);
  const people = likeUser ?? present;
  if (people.length > 1) notice(`The manner is a blend of ${someOf(people)}. --like-user picks one.`);
  return all.filter(({ user }) => people.includes(user));
}
