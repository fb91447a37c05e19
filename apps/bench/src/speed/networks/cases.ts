import { readFile } from "node:fs/promises";
import { invert, sample, type Denoiser } from "@dismouse/ddim";
import { concatenate, type RowNetwork } from "@dismouse/disentangle/train";
import {
  compileRows,
  countFlops,
  createEngine,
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
import type { SpeedJob } from "../job.ts";
import { createSubject, pytorchPeers, SOLVER_STEPS, type Subject } from "./subject.ts";

/** Our side of a network job. */
interface Side {
  inputs: Arrays;
  rowShapes: Shapes;
  /** The gradient, codes or solved rows, for the peer to match. */
  answer: Float32Array;
  flops: number;
  run: () => Promise<unknown>;
}

type Job = "train" | "embed" | "sample" | "invert";

const MODELS = [
  { model: "default", preset: "default", stage: -1 },
  { model: "paper", preset: "paper", stage: -1 },
] as const;
const FIRST_STAGE = { model: "default-codes", preset: "default", stage: 0 } as const;
const FULL_BATCH = { train: 64, embed: 256, sample: 64, invert: 64 };
const TOLERANCE = { fp32: 2e-3, bf16: 0.5 };

/** One job under both presets, at batch 1 and at a full batch. */
export function networkJob(job: Job): SpeedJob {
  return async function* (context) {
    for (const { model, preset, stage } of job === "train" ? [...MODELS, FIRST_STAGE] : MODELS) {
      for (const batch of [FULL_BATCH[job], 1]) {
        await using engine = await createEngine({
          device: context.device,
          mode: job === "train" ? "training" : "compiled",
        });
        const subject = await createSubject(preset, stage, batch, job === "train");
        if (engine.isGpu) subject.config.shardSize = batch;
        const side = await (job === "train"
          ? training(subject, engine)
          : job === "embed"
            ? embedding(subject, engine)
            : solving(job, subject, engine));
        const { peers, answer } = await pytorchPeers(job, subject, side, context);
        const check = async (_: unknown, { name }: { name: string }): Promise<void> => {
          const theirs = new Float32Array(Uint8Array.from(await readFile(answer)).buffer);
          const gap = Math.sqrt(
            sum(side.answer, (value, i) => (value - theirs[i]) ** 2) / sum(side.answer, (value) => value ** 2),
          );
          const agrees =
            theirs.length === side.answer.length &&
            theirs.every(Number.isFinite) &&
            gap < TOLERANCE[name.endsWith("bf16") ? "bf16" : "fp32"];
          if (!agrees)
            throw new Error(
              `${job}, ${model}: ${name} differs from us by ${gap}, so the two are not the same network.`,
            );
        };
        yield { job, model, batch, amount: batch, unit: "rows", flops: side.flops, ours: side.run, peers, check };
      }
    }
  };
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
