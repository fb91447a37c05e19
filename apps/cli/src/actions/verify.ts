import { LEAST_MOVING_SECONDS, verify, type Verdict } from "@dismouse/disentangle/gallery";
import { counted, someOf } from "@dismouse/preprocess";
import { emitTable, notice } from "@dismouse/terminal/io";
import type { RecogniseFlags } from "../commands/recognise.ts";
import { columnsOf, recognise } from "./gallery.ts";

/** `dismouse verify` */
export async function writeVerdicts(inputs: string[], flags: RecogniseFlags): Promise<void> {
  const rows = await recognise(inputs, flags, verify);
  const mention = (outcome: Verdict["outcome"], sentence: (count: string) => string): void => {
    const names = rows.filter((row) => row.outcome === outcome).map(({ user, session }) => `${user}/${session}`);
    if (names.length > 0) notice(`${sentence(counted(names.length, "recording"))}: ${someOf(names, 3)}.`);
  };
  mention(
    "too little movement",
    (count) => `Declined to judge ${count} with too little movement (under ${LEAST_MOVING_SECONDS} s)`,
  );
  mention("replay", (count) => `Rejected ${count} as a replay of enrolled movement`);
  const { text, number } = columnsOf(rows);
  const table = [
    text("user", (row) => row.user),
    text("session", (row) => row.session),
    number("score", (row) => row.score),
    number("accepted", (row) => Number(row.accepted)),
  ];
  const reasons = [
    text("outcome", (row) => row.outcome),
    number("threshold", (row) => row.threshold),
    number("moving_seconds", (row) => row.movingSeconds),
  ];
  await emitTable(flags.explain ? [...table, ...reasons] : table, flags, { ownerOnly: true });
}
