import type { Model } from "@dismouse/disentangle";
import { calibrate, Gallery, type ThresholdOptions } from "@dismouse/disentangle/gallery";
import { readStored } from "@dismouse/disentangle/node";
import { InputError, type Column, type Recording } from "@dismouse/preprocess";
import { checkOutput, notice, progress, readInput } from "@dismouse/terminal/io";
import type { RecogniseFlags } from "../commands/recognise.ts";
import { openModel } from "./load-model.ts";

/** What `identify` prints for nobody. */
export const UNKNOWN = "unknown";

/** Gives every recording the user that `--as` names. */
export function claimedAs(recordings: Recording[], user: string | undefined): Recording[] {
  if (user?.trim() === "") throw new InputError("--as is empty. Give a person's name.");
  return user === undefined ? recordings : recordings.map((recording) => ({ ...recording, user }));
}

/** Reads all that `identify` and `verify` need, and runs one of them. */
export async function recognise<Result>(
  inputs: string[],
  flags: RecogniseFlags,
  job: (model: Model, gallery: Gallery, recordings: Recording[], options: ThresholdOptions) => Promise<Result>,
): Promise<Result> {
  await checkOutput(flags, [...inputs, flags.gallery, ...(flags.calibrateOn ?? [])]);
  const gallery = await Gallery.decode(await readStored(flags.gallery), flags.gallery);
  const recordings = claimedAs(await readInput(inputs, flags), flags.as);
  const others = flags.calibrateOn && (await readInput(flags.calibrateOn, { ...flags, labels: undefined }));
  await using model = await openModel(flags);
  if (gallery.modelId !== model.id) {
    notice(
      `Another model embedded this gallery, so it is embedded again. To store that, run: dismouse enrol -o ${flags.gallery}`,
    );
  }
  using bar = progress("Embedding");
  const cohort = new Gallery();
  if (others) await cohort.enrol(model, others, bar);
  const calibration = others && (await calibrate(model, cohort));
  return await job(model, gallery, recordings, {
    falseAccept: flags.falseAccept,
    calibration,
    onProgress: bar.onProgress,
  });
}

/** Makes the columns of a table that has a row for each of `rows`. A number that is not finite is an empty cell. */
export function columnsOf<Row>(
  rows: readonly Row[],
): Record<"text" | "number", (name: string, cell: (row: Row) => string | number) => Column> {
  return {
    text: (name, cell) => ({ name, values: rows.map((row) => String(cell(row))) }),
    number: (name, cell) => ({
      name,
      values: Float32Array.from(rows, (row) => (Number.isFinite(cell(row)) ? Number(cell(row)) : NaN)),
    }),
  };
}
