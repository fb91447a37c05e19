import type { Stage } from "../preset.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { TrainingConfig } from "./config.ts";

type State = Checkpoint["state"];

/** The share of the run that is done. `windows` make one epoch. */
export function runDone(
  { steps, minutes, epochs = 0, batchSize }: TrainingConfig,
  state: State,
  windows: number,
): number {
  if (minutes) return state.seconds / (60 * minutes);
  return state.steps / (steps ?? Math.ceil((epochs * windows) / batchSize));
}

/** The share of the current stage that is done, when `done` of the run is. Every stage takes at least one step. */
export function stageDone({ limit }: Stage, { stage, steps }: State, done: number): number {
  if (steps === stage.firstStep) return 0;
  const remaining = (limit?.share ?? 1) - stage.doneBefore;
  return Math.max(
    remaining > 0 ? (done - stage.doneBefore) / remaining : 1,
    (steps - stage.firstStep) / (limit?.steps ?? Infinity),
  );
}

/** A warm-up over the stage's first steps, and then the decay. */
export function learningRate(config: TrainingConfig, stageSteps: number, done: number): number {
  const warmth = Math.min(1, (stageSteps + 1) / Math.max(1, config.warmupSteps));
  return config.learningRate * warmth * (config.decay === "linear" ? 1 - done : 1);
}
