import {
  createLearner,
  mapValues,
  unflatten,
  type Arrays,
  type Engine,
  type Learner,
  type Parameters,
} from "@dismouse/engine";
import { createRandom } from "@dismouse/preprocess";
import { mean } from "d3-array";
import type { Preset, Stage } from "../preset.ts";
import { buildRows } from "../window-inputs.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { TrainingConfig } from "./config.ts";
import { embedderOf } from "./embed.ts";
import { learningRate, runDone, stageDone } from "./schedule.ts";
import type { TrainingSet } from "./set.ts";
import { stageParameters } from "./start.ts";
import type { TrainOptions } from "./train.ts";
import { createValidation } from "./validation.ts";

/** What the stages of one run share. `state` changes as it goes. */
export interface TrainingRun {
  config: TrainingConfig;
  preset: Preset;
  engine: Engine;
  set: TrainingSet;
  validation?: TrainingSet;
  state: Checkpoint["state"];
  /** The time that the run has taken so far, before any resume too. */
  seconds(): number;
}

const STEPS_A_ROW = 50;
const VALIDATIONS = 4;
const OPTIMISER = ["weights", "mean", "variance"] as const;

/** Trains one stage from the weights so far, and gives all weights after it. */
export async function runStage(
  stage: Stage,
  earlier: Parameters,
  run: TrainingRun,
  options: TrainOptions,
): Promise<Parameters> {
  const { config, preset, engine, set, state } = run;
  const { signal, resume, checkpointSeconds = 30 } = options;
  const parameters = stageParameters(stage, config, earlier);
  const shardRows = engine.isGpu ? config.batchSize : config.shardSize;
  using learner = await createLearner(engine, stage.losses, {
    ...config,
    rowShapes: stage.rowShapes,
    shardRows,
    parameters,
    clipNorm: 1,
  });
  const resumed = resume?.state.stage.index === state.stage.index ? resume.tensors : undefined;
  if (resumed) for (const name of OPTIMISER) learner.state[name].set(resumed[`optimiser.${name}`].values);
  learner.state.steps = state.steps - state.stage.firstStep;
  let best = resumed?.["optimiser.best"]?.values;

  const finished = async (weights: Float32Array): Promise<Parameters> => {
    const trained = { ...earlier, ...unflatten(weights, parameters) };
    return { ...trained, ...(await stage.finish?.(set, embedderOf(engine, preset, trained))) };
  };
  const drawRow = await stage.sampler(set, embedderOf(engine, preset, earlier));
  const drawBatch = (step: number): Arrays => {
    const random = createRandom(config.seed, "batch", step);
    return buildRows(stage.rowShapes, config.batchSize, (row) => drawRow(random, row));
  };
  const validate = run.validation && (await createValidation(stage, earlier, run.validation, run));
  const done = (): number => stageDone(stage, state, runDone(config, state, set.windows));

  let [batch, savedSeconds] = [drawBatch(state.steps), state.seconds];
  let recent: Record<string, number>[] = [];
  for (let doneBefore = done(); doneBefore < 1; doneBefore = done()) {
    const running = learner.step(batch, learningRate(config, learner.state.steps, doneBefore));
    // The next batch is drawn while the workers compute.
    const [losses, next] = await Promise.all([running, Promise.try(drawBatch, state.steps + 1)]);
    batch = next;
    state.steps++;
    state.seconds = run.seconds();
    recent.push(losses);
    if (state.steps % STEPS_A_ROW === 0 || done() >= 1) {
      state.history.push({
        ...mapValues(losses, (_, name) => mean(recent, (row) => row[name]) as number),
        step: state.steps,
      });
      recent = [];
    }
    if (validate && Math.floor(done() * VALIDATIONS) > Math.floor(doneBefore * VALIDATIONS)) {
      const scores = await validate(learner, await finished(learner.state.weights));
      const named = Object.entries(scores).map(([name, value]) => [`validation_${name}`, value] as const);
      state.history.push({ ...Object.fromEntries(named), step: state.steps });
      if (scores.score < (state.stage.bestScore ?? Infinity))
        [best, state.stage.bestScore] = [learner.state.weights.slice(), scores.score];
    }
    options.onStep?.({
      step: state.steps,
      stage: stage.name,
      done: Math.min(1, runDone(config, state, set.windows)),
      losses,
    });
    if (signal?.aborted || state.seconds - savedSeconds >= checkpointSeconds) {
      await options.onCheckpoint?.({
        state: structuredClone(state),
        tensors: { ...earlier, ...optimiserTensors(learner, best) },
      });
      savedSeconds = state.seconds;
    }
    signal?.throwIfAborted();
  }
  return finished(best ?? learner.state.weights);
}

function optimiserTensors({ state }: Learner, best?: Float32Array): Parameters {
  const arrays = [...OPTIMISER.map((name) => [name, state[name]] as const), ...(best ? [["best", best] as const] : [])];
  return Object.fromEntries(
    arrays.map(([name, values]) => [`optimiser.${name}`, { shape: [values.length], values: values.slice() }]),
  );
}
