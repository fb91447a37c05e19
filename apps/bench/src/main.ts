#!/usr/bin/env node
import { deviceOption, jsonOption, modelOption, outputOption, run, seedOption, count } from "@dismouse/terminal";
import { Command, Option } from "commander";
import type { Flags } from "./actions.ts";
import { registerSpeed } from "./speed/command.ts";
import { registerTiming } from "./timing/command.ts";

const program = new Command("dismouse-bench").description(
  "Measure DisMouse's quality and speed, and run both papers' experiments, on the data in DISMOUSE_DATA",
);

function experiments(name: keyof typeof import("./actions.ts"), description: string): Command {
  const people = new Option("--people <role>", "choose models and settings on validation; only report on evaluation");
  return program
    .command(name)
    .description(description)
    .addOption(outputOption("write a page: .html or .md"))
    .addOption(jsonOption())
    .addOption(modelOption())
    .addOption(deviceOption())
    .addOption(seedOption())
    .addOption(people.choices(["evaluation", "validation"]).default("evaluation"))
    .option("--quick", "use smaller samples")

    .option("--cache <folder>", "where finished parts are kept", ".cache/bench")
    .option("--fresh", "compute finished parts again")
    .action(async (flags: Flags) => (await import("./actions.ts"))[name](flags));
}

function withTableOptions(command: Command): Command {
  const trainOn = new Option("--train-on <set>", "what the VAE and Table 3's models train on");
  return command
    .option("--windows <n>", "the most windows of a data set (default: 3000, or 800 if quick)", count)
    .addOption(trainOn.choices(["sapimouse", "clarkson"]).default("sapimouse"))
    .option("--train-steps <n>", "updates of each of those models (default: 1000 and 500, or 100 if quick)", count)
    .addOption(
      new Option("--preset <name>", "the recipe of Table 3's models").choices(["default", "paper"]).default("default"),
    );
}

const only = ["--only <names>", "run only these, separated by commas"] as const;
const shuffle = [
  "--shuffle-labels",
  "deal the labels out again at random: a score above chance is then a leak",
] as const;

experiments("quality", "run every protocol on a model, beside the 75 features")
  .option(...only)
  .option(...shuffle);
withTableOptions(experiments("dismouse", "run the tables and figures of the DisMouse paper")).option(...only);
experiments("kuric", "run the tables, Figure 5 and the adaptation tests of Kuric et al.")
  .option(...only)
  .option(...shuffle);
withTableOptions(experiments("results", "run all of those, and write them as one page"));

registerSpeed(program);
registerTiming(program);

await run(program);
