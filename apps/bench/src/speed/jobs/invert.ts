import type { SpeedJob } from "../job.ts";
import { networkJob } from "../networks/cases.ts";

export const job: SpeedJob = networkJob("invert");
