import {
  addInputOptions,
  collect,
  deviceOption,
  jsonOption,
  modelOption,
  outputOption,
  seedOption,
  share,
  type InputFlags,
  type ModelFlags,
  type OutputFlags,
} from "@dismouse/terminal";
import type { Command, Option } from "commander";

/** What `enrol` is given. */
export interface EnrolFlags extends InputFlags, OutputFlags, ModelFlags {
  output: string;
  as?: string;
  remove?: string[];
}

/** What `identify` and `verify` are given. */
export interface RecogniseFlags extends InputFlags, OutputFlags, ModelFlags {
  gallery: string;
  falseAccept?: number;
  calibrateOn?: string[];
  explain?: boolean;
  as?: string;
}

const INPUT = "files, folders or - for standard input";

/** Declares `enrol`, `identify` and `verify`. */
export function register(program: Command): void {
  const withOptions = (command: Command, output: Option): Command => {
    // Nothing here is random, but a script may pass every command the same options.
    for (const option of [output, modelOption(), deviceOption(), jsonOption(), seedOption().hideHelp()])
      command.addOption(option);
    return addInputOptions(command);
  };
  const recogniser = (name: string, description: string, rate: string): Command =>
    withOptions(
      program
        .command(name)
        .description(description)
        .argument("<input...>", INPUT)
        .requiredOption("--gallery <file>", "the file that enrol wrote")
        .option("--false-accept <rate>", rate, share)
        .option("--calibrate-on <input>", "set thresholds on these people's recordings; repeatable", collect)
        .option("--explain", "add the columns that say why"),
      outputOption(),
    );

  withOptions(
    program
      .command("enrol")
      .alias("enroll")
      .description("add people to a gallery, remove them, or list them")
      .argument("[input...]", INPUT)
      .option("--as <name>", "enrol all of the input as this person")
      .option("--remove <name>", "forget this person first; repeatable", collect),
    outputOption("the gallery, which is added to if it exists").makeOptionMandatory(),
  ).action(async (inputs: string[], flags: EnrolFlags) => {
    await (await import("../actions/enrol.ts")).enrol(inputs, flags);
  });

  recogniser(
    "identify",
    "name the enrolled person in each recording, or answer unknown",
    "how often a stranger may pass for a given person; 1 always names someone (default: 0.1)",
  ).action(async (inputs: string[], flags: RecogniseFlags) => {
    await (await import("../actions/identify.ts")).writeIdentifications(inputs, flags);
  });

  recogniser(
    "verify",
    "judge each recording as a claim to be its user",
    "how often an impostor may pass (default: 0.05)",
  )
    .option("--as <name>", "claim every recording as this person")
    .action(async (inputs: string[], flags: RecogniseFlags) => {
      await (await import("../actions/verify.ts")).writeVerdicts(inputs, flags);
    });
}
