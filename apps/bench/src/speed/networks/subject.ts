import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { CODE_SIZE, type PresetName } from "@dismouse/disentangle";
import {
  buildRows,
  presetOf,
  resolveConfig,
  TrainingSet,
  type Preset,
  type Stage,
  type TrainingConfig,
} from "@dismouse/disentangle/train";
import { flatten, initialise, mapValues, withRows, type Arrays, type Parameters, type Shapes } from "@dismouse/engine";
import { createRandom, simulate } from "@dismouse/preprocess";
import type { PeerSpec, SpeedContext } from "../job.ts";

/** Sampling and inversion take this many steps under both presets. */
export const SOLVER_STEPS = 12;

const PEOPLE = 60;

/** A preset at its real size, with random weights and a batch of simulated movement. */
export interface Subject {
  config: TrainingConfig;
  preset: Preset;
  stage: Stage;
  parameters: Parameters;
  rows: Arrays;
}

/** `stageIndex` picks the stage of training whose batch is drawn; −1 is the last. */
export async function createSubject(
  name: PresetName,
  stageIndex: number,
  batch: number,
  isTraining: boolean,
): Promise<Subject> {
  const defaults = resolveConfig({ preset: name });
  const config = { ...defaults, batchSize: batch, shardSize: Math.min(batch, defaults.shardSize) };
  const [preset, random] = [presetOf(config), createRandom("speed")];
  const stage = (await preset.stages(config, PEOPLE)).at(stageIndex) as Stage;
  const networks = isTraining
    ? [{ network: stage.losses, rowShapes: stage.rowShapes }]
    : [preset.encoders, preset.denoiser];
  const fresh = networks.flatMap(({ network, rowShapes }) =>
    Object.entries(initialise(network, withRows(rowShapes, 1), random.normal)),
  );
  // Layers that start at zero would hide most of the network from the check of outputs and gradients.
  const parameters = mapValues(Object.fromEntries(fresh), ({ shape, values }) => ({
    shape,
    values: values.map((value) => value || 0.01 * random.normal()),
  }));
  const set = new TrainingSet({ people: simulate({ people: 4, sessions: 1, seconds: 20 }) });
  const drawRow = await stage.sampler(set, ({ length }) =>
    Promise.resolve(new Float32Array(length * CODE_SIZE).map(random.normal)),
  );
  return { config, preset, stage, parameters, rows: buildRows(stage.rowShapes, batch, (row) => drawRow(random, row)) };
}

/** Hands the weights and inputs to PyTorch in each of its settings. `answer` is where it writes its first result. */
export async function pytorchPeers(
  job: string,
  { config, preset, stage, parameters }: Subject,
  { inputs, rowShapes }: { inputs: Arrays; rowShapes: Shapes },
  { scratch, device, pytorch: settings }: SpeedContext,
): Promise<{ peers: PeerSpec[]; answer: string }> {
  const store = async (file: string, tensors: Parameters): Promise<unknown> => {
    await writeFile(join(scratch, file), flatten(tensors));
    return [join(scratch, file), mapValues(tensors, ({ shape }) => shape)];
  };
  const shaped = mapValues(withRows(rowShapes, config.batchSize), (shape, name) => ({ shape, values: inputs[name] }));
  const files = {
    weights: await store("weights", parameters),
    inputs: await store("inputs", shaped),
    answer: join(scratch, "answer"),
  };
  const sigmas = preset.solver.sigmas(SOLVER_STEPS);
  const solver = { sigmas, steps: sigmas.map((sigma) => preset.solver.stepOf(sigma)), order: preset.solver.order };
  const [cores, isGpu] = [availableParallelism(), device === "cuda" || device === "webgpu"];
  const threadCounts = [...new Set([cores, Math.ceil(cores / 2), 1])].map((threads) => ({ threads }));
  const peer = (name: string, precision: string, compiled: boolean): PeerSpec => ({
    name,
    module: "networks",
    args: {
      job,
      stage: stage.name,
      config,
      files,
      solver,
      precision,
      compiled,
      is_gpu: isGpu,
    },
    // Compiled code is tied to its thread count, and takes too long to build for each.
    tryEach: compiled || isGpu ? [{ threads: config.batchSize > 1 ? cores : 1 }] : threadCounts,
  });
  const peers = settings.map((name) => peer(`pytorch-${name}`, name.slice(-4), name.startsWith("compile")));
  return { peers, answer: files.answer };
}
