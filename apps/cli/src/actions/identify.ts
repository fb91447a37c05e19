import { identify } from "@dismouse/disentangle/gallery";
import { counted } from "@dismouse/preprocess";
import { emitTable, notice } from "@dismouse/terminal/io";
import type { RecogniseFlags } from "../commands/recognise.ts";
import { columnsOf, recognise, UNKNOWN } from "./gallery.ts";

/** `dismouse identify` */
export async function writeIdentifications(inputs: string[], flags: RecogniseFlags): Promise<void> {
  const rows = await recognise(inputs, flags, identify);
  if (flags.falseAccept === undefined && rows.some(({ threshold }) => threshold === -Infinity)) {
    notice(
      `This model has no calibration, so the nearest person is always named. For "${UNKNOWN}", enrol or --calibrate-on 9 people or more.`,
    );
  }
  const still = rows.filter(({ movingSeconds }) => movingSeconds === 0).length;
  if (still > 0)
    notice(`The cursor never moves in ${counted(still, "recording")}, so the answer there is "${UNKNOWN}".`);
  const { text, number } = columnsOf(rows);
  const table = [
    text("user", (row) => row.user),
    text("session", (row) => row.session),
    text("predicted", (row) => row.predicted ?? UNKNOWN),
    number("score", (row) => row.score),
  ];
  const reasons = [
    text("nearest", (row) => row.nearest ?? ""),
    number("threshold", (row) => row.threshold),
    number("moving_seconds", (row) => row.movingSeconds),
  ];
  await emitTable(flags.explain ? [...table, ...reasons] : table, flags, { ownerOnly: true });
}
