import { fitMlp, type Learner } from "@dismouse/eval";
import { learnerCases } from "../../data/speed-cases.ts";
import type { SpeedJob } from "../job.ts";

const EPOCHS = 50;

const learner: Learner = (x, labels) => fitMlp(x, labels, { steps: EPOCHS * Math.ceil(x.rows / 200) });

/** The 256-unit MLP, in float32, for the same epochs. scikit-learn uses one core or all, whichever is faster. */
export const job: SpeedJob = (context) =>
  learnerCases(
    context,
    "mlp",
    learner,
    [1, null].map((threads) => ({ epochs: EPOCHS, threads })),
  );
