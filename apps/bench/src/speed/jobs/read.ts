import { toWindows } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { deepStrictEqual } from "node:assert";
import type { SpeedJob } from "../job.ts";

type Counts = Record<"events" | "windows" | "moving", number>;

async function readAndCut(folder: string): Promise<Counts> {
  const recordings = await readRecordings(folder);
  const windows = toWindows(recordings);
  const events = recordings.reduce((sum, { t }) => sum + t.length, 0);
  return { events, windows: windows.length, moving: windows.reduce((sum, { moving }) => sum + moving, 0) };
}

/** From Balabit's files to its windows. pandas uses its C parser or Arrow's, whichever is faster. */
export const job: SpeedJob = async function* (context) {
  const folder = context.data("balabit");
  const ours = await readAndCut(folder);
  const rounded = (counts: Counts): Counts => ({ ...counts, moving: Number(counts.moving.toFixed(3)) });
  yield {
    job: "read",
    model: "balabit",
    amount: ours.events,
    unit: "events",
    ours: () => readAndCut(folder),
    peers: [
      { name: "pandas-numpy", module: "read", args: { folder }, tryEach: [{ engine: "c" }, { engine: "pyarrow" }] },
    ],
    check: (theirs) => deepStrictEqual(rounded(theirs as Counts), rounded(ours)),
  };
};
