import { fitForest } from "@dismouse/eval";
import { learnerCases } from "../../data/speed-cases.ts";
import type { SpeedJob } from "../job.ts";

/** A forest of 100 trees. scikit-learn uses every core. */
export const job: SpeedJob = (context) => learnerCases(context, "forest", fitForest, [{}]);
