import { windowFeatures } from "@dismouse/features";
import { toWindows } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { featuresCase, middleRow } from "../features.ts";
import type { SpeedJob } from "../job.ts";

/** Resampling, windows and their 75 features. A third of the files keeps a round short. */
export const job: SpeedJob = async function* (context) {
  const recordings = (await readRecordings(context.data("balabit/training_files"))).filter((_, i) => i % 3 === 0);
  const rows = (): ArrayLike<number>[] =>
    recordings.map((recording) => middleRow(windowFeatures(toWindows(recording))));
  yield await featuresCase(context, { job: "window", model: "balabit, every third training file", recordings, rows });
};
