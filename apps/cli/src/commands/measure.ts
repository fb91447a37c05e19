import { addInputOptions, collect, count, jsonOption, outputOption, positiveNumber } from "@dismouse/terminal";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { EffectsFlags } from "../actions/effects.ts";
import type { FeaturesFlags } from "../actions/features.ts";

/** Declares `features` and `effects`. */
export function register(program: Command): void {
  const sets = new Option("--set <name>", "which features").choices([
    "window",
    "dynamics",
    "trajectory",
    "interaction",
  ]);
  const features = program
    .command("features")
    .description("write handcrafted features, a row a window or a recording")
    .argument("<input...>", "files, folders or - for standard input")
    .addOption(sets.default("window"))
    .addOption(outputOption())
    .addOption(jsonOption())
    .optionsGroup("With --set dynamics:")
    .addOption(
      new Option("--convention <name>", "follow the paper's appendix (the default), or its authors' code").choices([
        "appendix",
        "kuric2024",
      ]),
    )
    .option("--target <label>", "the label that marks the current target (default: target)")
    .optionsGroup("With --set trajectory:")
    .option("--no-mirror", "do not mirror trials to end at the top left")
    .option("--no-align", "do not move each start to the origin")
    .option("--time-steps <n>", "resample each trial to n points, even in time", steps)
    .addOption(
      new Option("--length-steps <n>", "resample each trial to n points, even along its path")
        .argParser(steps)
        .conflicts("timeSteps"),
    )
    .option("--pool-entropy", "take sample entropy's tolerance from all trials together")
    .addOption(
      new Option("--paths", "write the prepared trajectories in place of their measures").conflicts("normalise"),
    )
    .optionsGroup("With --set interaction:")
    .option("--pause-ms <ms>", "the shortest pause (default: 500)", positiveNumber)
    .option("--double-click-ms <ms>", "the longest double click (default: 500)", positiveNumber)
    .option("--drag-pixels <px>", "how far a click may stray before it is a drag (default: 5)", positiveNumber)
    .optionsGroup("Normalising:")
    .addOption(
      new Option("--normalise <how>", "z-scores within a person, less a person's baseline, or on one eCPI").choices([
        "person",
        "baseline",
        "ecpi",
      ]),
    )
    .option("--fit-on <col=value>", "the training or baseline rows; also col!=value; repeatable", collect)
    .option("--reference-ecpi <n>", "the eCPI to rescale to (default: the median)", positiveNumber);
  addInputOptions(features).action(async (inputs: string[], flags: FeaturesFlags) => {
    await (await import("../actions/features.ts")).features(inputs, flags);
  });

  program
    .command("effects")
    .description("test which metrics of a table a factor changes")
    .argument("<table>", "a table of metrics, or - for standard input")
    .requiredOption("--subject <col>", "the column that names the person")
    .requiredOption("--factor <col[,col]>", "the column, or the combination, whose levels are compared", collect)
    .option("--where <col=value>", "keep only these rows; also col!=value; repeatable", collect)
    .option("--repeat <col>", "count a person's rounds as independent (default: a person counts once)", collect)
    .option("--metric <col[,col]>", "the columns to test (default: the numeric ones, but for ids)", collect)
    .addOption(
      new Option("--test <kind>", "rank tests, or t-tests of two levels").choices(["rank", "t"]).default("rank"),
    )
    .addOption(new Option("--adjust <method>", "Holm or Benjamini–Hochberg").choices(["holm", "bh"]).default("holm"))
    .option("--details", "add n, df, z, normality and each level's mean, median and deviation")
    .addOption(new Option("--post-hoc", "write a row for each metric and pair of levels").conflicts("details"))
    .addOption(
      outputOption("an .html page, or a .csv, .tsv, .json, .jsonl or .parquet table (default: standard output)"),
    )
    .addOption(jsonOption())
    .action(async (table: string, flags: EffectsFlags) => {
      await (await import("../actions/effects.ts")).testEffects(table, flags);
    });
}

function steps(text: string): number {
  if (count(text) < 2 || count(text) > 100_000) throw new InvalidArgumentError("Give from 2 to 100000 points.");
  return count(text);
}
