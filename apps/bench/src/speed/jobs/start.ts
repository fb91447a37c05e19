import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { simulate } from "@dismouse/preprocess";
import { writeRecordings } from "@dismouse/preprocess/node";
import type { SpeedJob } from "../job.ts";

const CLI = fileURLToPath(new URL("../../../../cli/dist/main.js", import.meta.url));

/** The whole of `dismouse embed` on a one-minute file, against starting Python and importing PyTorch. */
export const job: SpeedJob = async function* ({ scratch }) {
  const file = join(scratch, "minute.csv");
  await writeRecordings(file, simulate({ people: 1, sessions: 1, seconds: 60 }).slice(0, 1));
  yield {
    job: "start",
    model: "default",
    amount: 1,
    unit: "processes",
    ours: () => promisify(execFile)(process.execPath, [CLI, "embed", file]),
    peers: [{ name: "python-import-torch", module: "start", args: {} }],
  };
};
