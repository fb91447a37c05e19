import { count, deviceOption, jsonOption } from "@dismouse/terminal";
import type { Command } from "commander";
import type { SpeedFlags } from "./run.ts";

export function registerSpeed(program: Command): void {
  program
    .command("speed")
    .description("time our jobs beside PyTorch, pandas, NumPy and scikit-learn, after checking that both sides agree")
    .option("--only <jobs>", "run only these, separated by commas")
    .option("--rounds <n>", "timed rounds of each side", count, 5)
    .option("--no-compile", "leave out torch.compile, which takes minutes to start")
    .addOption(deviceOption())
    .addOption(jsonOption())
    .action(async (flags: SpeedFlags) => (await import("./run.ts")).runSpeed(flags));
}
