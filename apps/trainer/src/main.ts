#!/usr/bin/env node
import {
  addInputOptions,
  collect,
  count,
  deviceOption,
  jsonOption,
  positiveNumber,
  run,
  wholeNumber,
} from "@dismouse/terminal";
import { Command } from "commander";
import type { TrainFlags } from "./settings.ts";

const program = new Command("dismouse-train")
  .description("Train a DisMouse model on mouse logs")
  .argument("[input...]", "logs whose people teach E_user: files or folders")
  .requiredOption(
    "-o, --output <file>",
    "the model file, FILE.safetensors; its checkpoint and loss curves go beside it",
  )
  .option("--config <file>", "settings and inputs as JSON; options given here win")
  .option("--unlabelled <input>", "logs for the decoder and E_nonuser only; repeatable", collect)
  .option("--validation <input>", "logs of other people, who choose the best model; repeatable", collect)
  .option("--preset <name>", "default or paper")
  .option("--steps <n>", "the length of the run, in steps", count)
  .option("--minutes <n>", "the length of the run, in minutes", positiveNumber)
  .option("--seed <n>", "the seed of everything random", wholeNumber)
  .option("--model <file>", "a model file to fine-tune")
  .option("--resume", "continue from the checkpoint beside the output")
  .option("--checkpoint-seconds <n>", "the time between checkpoints (default: 30)", positiveNumber)
  .option("--threads <n>", "CPU threads (default: one a core)", count)
  .addOption(deviceOption())
  .addOption(jsonOption())
  .action(async (inputs: string[], flags: TrainFlags) =>
    (await import("./run-training.ts")).runTraining(inputs, flags),
  );

await run(addInputOptions(program));
