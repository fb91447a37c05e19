import {
  addInputOptions,
  collect,
  deviceOption,
  jsonOption,
  modelOption,
  outputOption,
  seedOption,
  count,
} from "@dismouse/terminal";
import { Option, type Command } from "commander";
import type { EvaluateFlags } from "../actions/evaluate.ts";

const LEARNERS = ["mlp", "linear", "forest", "boosting", "bayes", "knn", "svm"];

export function register(program: Command): void {
  addInputOptions(program.command("evaluate"))
    .description("measure how well each representation predicts a label, on people it has not seen")
    .argument("<input...>", "logs, or one table of features")
    .requiredOption("--label <column>", "the class or number to predict; `user` names people from unseen recordings")
    .option(
      "--holdout <column[=a,b]>",
      "test on values of a column that training never saw: each in turn, or those named",
    )
    .option("--where <condition>", "keep rows with COL=VALUE or COL!=VALUE; repeatable", collect)
    .addOption(new Option("--as <kind>", "read the label as this").choices(["class", "number"]))
    .addOption(new Option("--learner <name>", "default: mlp for a class, linear for a number").choices(LEARNERS))
    .addOption(
      new Option("--split <by>", "what test rows never share with training; random is leaky").choices([
        "person",
        "recording",
        "time",
        "random",
      ]),
    )
    .option("--folds <n>", "folds of cross-validation (default: 5)", count)
    .option("--max-rows <n>", "thin larger inputs evenly to about this many windows or rows (default: 20000)", count)
    .option("--subject <column>", "in a table, the column that names the person")
    .option("--feature <column>", "in a table, a column to use; repeatable (default: all measurements)", collect)
    .addOption(outputOption("a table, or an .html page (default: a table on standard output)"))
    .addOption(jsonOption())
    .addOption(seedOption())
    .addOption(modelOption())
    .addOption(deviceOption())
    .action(async (inputs: string[], flags: EvaluateFlags) =>
      (await import("../actions/evaluate.ts")).run(inputs, flags),
    );
}
