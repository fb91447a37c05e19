import { count, deviceOption, jsonOption } from "@dismouse/terminal";
import { Option, type Command } from "commander";
import type { GpuFlags } from "./gpu.ts";
import { PYTORCH_SETTINGS } from "./job.ts";
import type { SpeedFlags } from "./run.ts";

export function registerSpeed(program: Command): void {
  program
    .command("speed")
    .description("time our jobs beside PyTorch, pandas, NumPy and scikit-learn, after checking that both sides agree")
    .option("--only <jobs>", "run only these, separated by commas")
    .option("--rounds <n>", "timed rounds of each side", count, 5)
    .option("--models <names>", "run only cases on these, separated by commas")
    .addOption(
      new Option("--pytorch <settings...>", "PyTorch's settings; compile-fp32 takes up to a minute a case to start")
        .choices(PYTORCH_SETTINGS)
        .default(PYTORCH_SETTINGS.slice(0, 2)),
    )
    .addOption(deviceOption())
    .addOption(jsonOption())
    .action(async (flags: SpeedFlags) => (await import("./run.ts")).runSpeed(flags));

  program
    .command("gpu")
    .description("check a GPU machine: agreement with the CPU, then timings beside PyTorch")
    .addOption(new Option("--device <name>", "the device to check").choices(["cuda", "webgpu"]).default("cuda"))
    .option("--no-timings", "stop after the agreement")
    .action(async (flags: GpuFlags) => (await import("./gpu.ts")).checkGpu(flags));
}
