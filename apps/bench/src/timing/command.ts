import { positiveNumber } from "@dismouse/terminal";
import type { Command } from "commander";
import type { TimingFlags } from "./run.ts";

export function registerTiming(program: Command): void {
  program
    .command("timing")
    .description("time each command and the main library calls, with peak memory, on growing inputs")
    .option("--only <jobs>", "run only these, separated by commas")
    .option("--sizes <sizes>", "some of minute, tenth, sapimouse and tenfold", "minute,sapimouse,tenfold")
    .option("--limit <seconds>", "stop a run that takes longer", positiveNumber)
    .action(async (flags: TimingFlags) => (await import("./run.ts")).runTiming(flags));
}
