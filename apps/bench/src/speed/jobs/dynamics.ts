import { dynamicsMetrics } from "@dismouse/features";
import { rowOf } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { featuresCase } from "../features.ts";
import type { SpeedJob } from "../job.ts";

/** The 121 metrics of each recording. */
export const job: SpeedJob = async function* (context) {
  const recordings = await readRecordings(context.data("balabit/training_files"));
  const rows = (): ArrayLike<number>[] => {
    const metrics = dynamicsMetrics(recordings);
    return recordings.map((_, row) => rowOf(metrics, row));
  };
  yield await featuresCase(context, { job: "dynamics", model: "balabit, training files", recordings, rows });
};
