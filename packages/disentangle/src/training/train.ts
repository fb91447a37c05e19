import { createEngine, type Engine } from "@dismouse/engine";
import type { ModelData } from "../file/model-file.ts";
import { presetOf } from "../presets.ts";
import type { Checkpoint, LossRow } from "./checkpoint.ts";
import { resolveConfig, type TrainingSettings } from "./config.ts";
import { runStage } from "./run-stage.ts";
import { runDone } from "./schedule.ts";
import { TrainingSet, type TrainingData } from "./set.ts";
import { startingParameters, startingState } from "./start.ts";
import { validationSet } from "./validation.ts";

/** Where a run stands. */
export interface TrainingProgress {
  step: number;
  stage: string;
  /** The share of the schedule that is done. */
  done: number;
  losses: Record<string, number>;
}

/** Settings of {@link train} that do not change its result. */
export interface TrainOptions {
  /** Where to train. Default: a new engine on the device `auto`. */
  engine?: Engine;
  /** A model to fine-tune. Its sizes become the defaults. */
  from?: ModelData & { id: string };
  resume?: Checkpoint;
  onStep?: (progress: TrainingProgress) => void;
  /** Called every `checkpointSeconds`, and before an abort takes effect. */
  onCheckpoint?: (checkpoint: Checkpoint) => Promise<void> | void;
  /** Default 30. */
  checkpointSeconds?: number;
  /** Time already spent on loading, which counts against `minutes`. */
  spentSeconds?: number;
  signal?: AbortSignal;
}

/** Trains a model. With validation people each stage keeps the best weights that it saw, and otherwise the last. */
export async function train(
  data: TrainingData,
  settings: TrainingSettings = {},
  options: TrainOptions = {},
): Promise<ModelData & { history: LossRow[] }> {
  const startedMs = performance.now();
  const { from, resume, spentSeconds = 0 } = options;
  const config = resolveConfig({ ...from?.config, ...settings });
  const model = { preset: config.preset, unet: config.unet, encoder: config.encoder };
  const [preset, set, validation] = [presetOf(model), new TrainingSet(data), validationSet(data)];
  const state = await startingState(data, config, resume);
  state.from ??= from?.id;
  let parameters = startingParameters(config, options);

  await using cleanUp = new AsyncDisposableStack();
  const engine = options.engine ?? cleanUp.use(await createEngine({ mode: "training" }));
  const seconds = (): number => (resume?.state.seconds ?? spentSeconds) + (performance.now() - startedMs) / 1000;
  for (const stage of (await preset.stages(config, set.people.length)).slice(state.stage.index)) {
    parameters = await runStage(
      stage,
      parameters,
      { config, preset, engine, set, validation, state, seconds },
      options,
    );
    state.stage = {
      index: state.stage.index + 1,
      firstStep: state.steps,
      doneBefore: runDone(config, state, set.windows),
    };
  }
  const provenance = {
    config,
    steps: state.steps,
    seconds: seconds(),
    device: engine.device,
    people: set.people.length,
    events: set.events,
    from: state.from,
  };
  return { config: model, provenance, parameters, history: state.history };
}
