import {
  createEngine,
  createLearner,
  mapValues,
  unflatten,
  type Arrays,
  type Engine,
  type Learner,
} from "@dismouse/engine";
import { createRandom } from "@dismouse/preprocess";
import type { ModelData } from "../file/model-file.ts";
import { presetOf } from "../presets.ts";
import { buildRows } from "../window-inputs.ts";
import type { Checkpoint, LossRow } from "./checkpoint.ts";
import { resolveConfig, type TrainingConfig, type TrainingSettings } from "./config.ts";
import { TrainingSet, type TrainingData } from "./set.ts";
import { startingParameters, startingState } from "./start.ts";
import { createValidation } from "./validation.ts";

/** Where a run stands. */
export interface TrainingProgress {
  step: number;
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

const STEPS_A_ROW = 50;
const VALIDATIONS = 8;

/** Trains a model. With validation people it returns the best weights that it saw, and otherwise the last. */
export async function train(
  data: TrainingData,
  settings: TrainingSettings = {},
  options: TrainOptions = {},
): Promise<ModelData & { history: LossRow[] }> {
  const startedMs = performance.now();
  const { from, resume, signal, onCheckpoint, checkpointSeconds = 30 } = options;
  const config = resolveConfig({ ...from?.config, ...settings });
  const model = { preset: config.preset, unet: config.unet, encoder: config.encoder };
  const [preset, set] = [presetOf(model), new TrainingSet(data)];
  const recipe = await preset.recipe(config, set.people.length);
  const state = await startingState(data, config, resume);
  state.from ??= from?.id;
  const parameters = startingParameters(recipe, config, from);

  await using cleanUp = new AsyncDisposableStack();
  const engine = options.engine ?? cleanUp.use(await createEngine({ mode: "training" }));
  const validate = createValidation(data, config, { engine, preset, recipe });
  const shardRows = engine.isGpu ? config.batchSize : config.shardSize;
  const { weightDecay } = config;
  using learner = await createLearner(engine, recipe.losses, {
    rowShapes: recipe.rowShapes,
    shardRows,
    parameters,
    weightDecay,
    clipNorm: 1,
  });
  let best = resume?.tensors.best?.values;
  if (resume) restore(learner, resume);

  const earlierSeconds = resume ? state.seconds : (options.spentSeconds ?? 0);
  const totalSteps = config.steps ?? Math.ceil(((config.epochs ?? 0) * set.windows) / config.batchSize);
  const done = (): number => (config.minutes ? state.seconds / (60 * config.minutes) : state.steps / totalSteps);
  const drawBatch = (step: number): Arrays => {
    const random = createRandom(config.seed, "batch", step);
    return buildRows(recipe.rowShapes, config.batchSize, (row) => recipe.drawRow(set, random, row));
  };

  let batch = drawBatch(state.steps);
  let recent: Record<string, number>[] = [];
  let savedSeconds = state.seconds;
  while (state.steps === 0 || done() < 1) {
    const doneBefore = done();
    const running = learner.step(batch, learningRate(config, state.steps, doneBefore));
    // The next batch is drawn while the workers compute.
    const [losses, next] = await Promise.all([running, Promise.try(drawBatch, state.steps + 1)]);
    batch = next;
    state.steps++;
    state.seconds = earlierSeconds + (performance.now() - startedMs) / 1000;
    recent.push(losses);
    if (state.steps % STEPS_A_ROW === 0 || done() >= 1) {
      state.history.push({
        ...mapValues(losses, (_, name) => recent.reduce((sum, row) => sum + row[name], 0) / recent.length),
        step: state.steps,
      });
      recent = [];
    }
    if (validate && Math.floor(done() * VALIDATIONS) > Math.floor(doneBefore * VALIDATIONS)) {
      const scores = await validate(learner.parameters());
      const named = Object.entries(scores).map(([name, value]) => [`validation_${name}`, value] as const);
      state.history.push({ ...Object.fromEntries(named), step: state.steps });
      if (scores.score < (state.bestScore ?? Infinity))
        [best, state.bestScore] = [learner.state.weights.slice(), scores.score];
    }
    options.onStep?.({ step: state.steps, done: Math.min(1, done()), losses });
    if (signal?.aborted || state.seconds - savedSeconds >= checkpointSeconds) {
      await onCheckpoint?.(snapshot(learner, state, best));
      savedSeconds = state.seconds;
    }
    signal?.throwIfAborted();
  }

  const { steps, seconds, history } = state;
  const provenance = {
    config,
    steps,
    seconds,
    device: engine.device,
    people: set.people.length,
    events: set.events,
    from: state.from,
  };
  return { config: model, provenance, parameters: unflatten(best ?? learner.state.weights, parameters), history };
}

function learningRate({ learningRate: peak, warmupSteps, decay }: TrainingConfig, step: number, done: number): number {
  return peak * Math.min(1, (step + 1) / Math.max(1, warmupSteps)) * (decay === "linear" ? Math.max(0, 1 - done) : 1);
}

function snapshot(
  { state: { weights, mean, variance } }: Learner,
  state: Checkpoint["state"],
  best?: Float32Array,
): Checkpoint {
  const arrays = { weights, mean, variance, ...(best && { best }) };
  return {
    state: structuredClone(state),
    tensors: mapValues(arrays, (values) => ({ shape: [values.length], values: values.slice() })),
  };
}

function restore({ state }: Learner, checkpoint: Checkpoint): void {
  for (const name of ["weights", "mean", "variance"] as const) state[name].set(checkpoint.tensors[name].values);
  state.steps = checkpoint.state.steps;
}
