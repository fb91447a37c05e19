#!/usr/bin/env node
import { deviceOption, jsonOption, modelOption, outputOption, run, seedOption } from "@dismouse/terminal";
import { Command, Option } from "commander";
import type { Flags } from "./actions.ts";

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
    .option("--only <names>", "run only these, separated by commas")
    .option("--cache <folder>", "where finished parts are kept", ".cache/bench")
    .option("--fresh", "compute finished parts again")
    .action(async (flags: Flags) => (await import("./actions.ts"))[name](flags));
}

const shuffleOption = (): Option =>
  new Option("--shuffle-labels", "deal the labels out again at random: any score above chance is then a leak");

experiments("quality", "run every protocol on a model, beside the 75 features").addOption(shuffleOption());
experiments("kuric", "run Kuric et al.'s table5, table6 (with Figure 5), table7, table9 and adaptation").addOption(
  shuffleOption(),
);

await run(program);
