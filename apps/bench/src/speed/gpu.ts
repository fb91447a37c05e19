import { DeviceError, type Device } from "@dismouse/engine";
import { print } from "@dismouse/terminal/io";
import { engineFor, modelsOf, TOLERANCE } from "./networks/cases.ts";
import { relativeGap, sideOf, type Job } from "./networks/sides.ts";
import { createSubject } from "./networks/subject.ts";
import { runSpeed } from "./run.ts";

export interface GpuFlags {
  device: Device;
  timings: boolean;
}

const JOBS: Job[] = ["train", "embed", "sample", "invert"];
const BATCH = 2;

/** On CUDA, training and inference need different libraries, so each job may be there without the others. */
export async function checkGpu({ device, timings }: GpuFlags): Promise<void> {
  const available: Job[] = [];
  let agrees = true;
  for (const job of JOBS) {
    try {
      agrees = (await agreesWithCpu(job, device)) && agrees;
      available.push(job);
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      print(`${job}: not run. ${error.message}`);
    }
  }
  if (available.length === 0)
    throw new DeviceError(`No job could run on ${device}. Install what the lines above name.`);
  if (!agrees) process.exitCode = 1;
  else if (timings)
    await runSpeed({ only: available.join(), rounds: 5, pytorch: ["eager-fp32", "eager-bf16"], device });
}

async function agreesWithCpu(job: Job, device: Device): Promise<boolean> {
  await using gpu = await engineFor(job, device);
  await using cpu = await engineFor(job, "cpu");
  let agrees = true;
  for (const { model, preset, stage } of modelsOf(job)) {
    const subject = await createSubject(preset, stage, BATCH, job === "train");
    const gap = relativeGap((await sideOf(job, subject, cpu)).answer, (await sideOf(job, subject, gpu)).answer);
    agrees &&= gap < TOLERANCE.fp32;
    print(
      `${job}, ${model}: ${gpu.device} ${gap < TOLERANCE.fp32 ? "agrees with" : "DIFFERS from"} the CPU (${gap.toExponential(1)})`,
    );
  }
  return agrees;
}
