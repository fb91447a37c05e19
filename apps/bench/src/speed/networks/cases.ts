import { readFile } from "node:fs/promises";
import type { PresetName } from "@dismouse/disentangle";
import { createEngine, type Device, type Engine } from "@dismouse/engine";
import type { PeerSpec, SpeedJob } from "../job.ts";
import { relativeGap, sideOf, type Job } from "./sides.ts";
import { createSubject, pytorchPeers } from "./subject.ts";

/** How far two float32 answers may differ, and a bfloat16 answer from ours. */
export const TOLERANCE = { fp32: 2e-3, bf16: 0.5 };

const MODELS = [
  { model: "default", preset: "default", stage: -1 },
  { model: "paper", preset: "paper", stage: -1 },
] as const;
const FIRST_STAGE = { model: "default-codes", preset: "default", stage: 0 } as const;
const FULL_BATCH = {
  default: { train: 64, embed: 256, sample: 128, invert: 128 },
  paper: { train: 32, embed: 128, sample: 16, invert: 16 },
};

/** The networks that a job runs on. The default preset trains in two stages. */
export function modelsOf(job: Job): readonly { model: string; preset: PresetName; stage: number }[] {
  return job === "train" ? [...MODELS, FIRST_STAGE] : MODELS;
}

export function engineFor(job: Job, device: Device): Promise<Engine> {
  return createEngine({ device, mode: job === "train" ? "training" : "compiled" });
}

/** One job under both presets, at a full batch and at batch 1. */
export function networkJob(job: Job): SpeedJob {
  return async function* (context) {
    for (const { model, preset, stage } of modelsOf(job)) {
      for (const batch of [FULL_BATCH[preset][job], 1]) {
        await using engine = await engineFor(job, context.device);
        const subject = await createSubject(preset, stage, batch, job === "train");
        if (engine.isGpu) subject.config.shardSize = batch;
        const side = await sideOf(job, subject, engine);
        const { peers, answer } = await pytorchPeers(job, subject, side, context);
        const check = async (_: unknown, { name }: PeerSpec): Promise<void> => {
          const gap = relativeGap(side.answer, new Float32Array(Uint8Array.from(await readFile(answer)).buffer));
          if (gap < TOLERANCE[name.endsWith("bf16") ? "bf16" : "fp32"]) return;
          throw new Error(`${job}, ${model}: ${name} differs from us by ${gap}, so the two are not the same network.`);
        };
        yield { job, model, batch, amount: batch, unit: "rows", flops: side.flops, ours: side.run, peers, check };
      }
    }
  };
}
