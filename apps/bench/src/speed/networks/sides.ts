import { invert, sample, type Denoiser } from "@dismouse/ddim";
import { concatenate, type RowNetwork } from "@dismouse/disentangle/train";
import {
  compileRows,
  countFlops,
  createLearner,
  flatten,
  frozen,
  mapValues,
  sizeOf,
  withGradient,
  withRows,
  type Arrays,
  type Engine,
  type Shapes,
  type TensorFunction,
} from "@dismouse/engine";
import { createRandom } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { SOLVER_STEPS, type Subject } from "./subject.ts";

/** Our side of a network job. */
export interface Side {
  inputs: Arrays;
  rowShapes: Shapes;
  /** The gradient, codes or solved rows, for the peer to match. */
  answer: Float32Array;
  flops: number;
  run: () => Promise<unknown>;
}

export type Job = "train" | "embed" | "sample" | "invert";

/** Sets a job up on an engine, and runs it once for its answer. */
export function sideOf(job: Job, subject: Subject, engine: Engine): Promise<Side> {
  if (job === "train") return training(subject, engine);
  return job === "embed" ? embedding(subject, engine) : solving(job, subject, engine);
}

/** The distance between two answers over the length of the first. Infinite if they cannot be compared. */
export function relativeGap(expected: Float32Array, actual: Float32Array): number {
  if (actual.length !== expected.length || ![expected, actual].every((values) => values.every(Number.isFinite)))
    return Infinity;
  return Math.sqrt(sum(expected, (value, i) => (value - actual[i]) ** 2) / sum(expected, (value) => value ** 2));
}

async function training({ config, stage, parameters, rows }: Subject, engine: Engine): Promise<Side> {
  const { rowShapes, losses } = stage;
  const { shardSize, batchSize, weightDecay } = config;
  const learner = await createLearner(engine, losses, {
    rowShapes,
    shardRows: shardSize,
    parameters,
    weightDecay,
    clipNorm: 1,
  });
  const shapes = { ...withRows(rowShapes, shardSize), weights: [flatten(parameters).length] };
  const flops = (countFlops(await withGradient(losses, parameters), shapes) * batchSize) / shardSize;
  return {
    inputs: rows,
    rowShapes,
    answer: (await learner.evaluate(rows)).gradient,
    flops,
    run: () => learner.step(rows, 1e-5),
  };
}

async function embedding(subject: Subject, engine: Engine): Promise<Side> {
  const { program, flops } = compiled(subject.preset.encoders, subject, engine);
  const run = (): Promise<Arrays> => program.run(subject.rows);
  const { user, nonuser } = await run();
  return {
    inputs: subject.rows,
    rowShapes: subject.preset.encoders.rowShapes,
    answer: concatenate([user, nonuser]),
    flops,
    run,
  };
}

async function solving(job: "sample" | "invert", subject: Subject, engine: Engine): Promise<Side> {
  const { denoiser, solver } = subject.preset;
  const { batchSize } = subject.config;
  const { program, flops } = compiled(denoiser, subject, engine);
  const random = createRandom(job);
  const inputs = mapValues(denoiser.rowShapes, (shape, name) =>
    name === "guide"
      ? subject.rows.guide
      : new Float32Array(batchSize * sizeOf(shape)).map(() => random.normal() / (name === "x" ? 1 : 8)),
  );
  const level = (value: number): Float32Array => new Float32Array(batchSize).fill(value);
  const denoise: Denoiser = async (x, sigma) =>
    (await program.run({ ...inputs, x, sigma: level(sigma), step: level(solver.stepOf(sigma)) })).denoised;
  const run = (): Promise<Float32Array> =>
    ({ sample, invert })[job](denoise, inputs.x, { sigmas: solver.sigmas(SOLVER_STEPS), order: solver.order });
  return { inputs, rowShapes: denoiser.rowShapes, answer: await run(), flops: flops * SOLVER_STEPS, run };
}

function compiled(
  { network, rowShapes, shardRows }: RowNetwork,
  { parameters, config }: Subject,
  engine: Engine,
): { program: ReturnType<typeof compileRows>; flops: number } {
  const fn: TensorFunction = (inputs) => network(frozen(parameters), inputs);
  return {
    program: compileRows(engine, fn, rowShapes, shardRows),
    flops: countFlops(fn, withRows(rowShapes, config.batchSize)),
  };
}
