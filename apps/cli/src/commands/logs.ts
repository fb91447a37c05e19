import { addInputOptions, jsonOption, outputOption, type InputFlags, type OutputFlags } from "@dismouse/terminal";
import type { Command } from "commander";

const INPUT = "files, folders or - for standard input";

/** Declares `inspect` and `convert`. */
export function register(program: Command): void {
  addInputOptions(
    program
      .command("inspect")
      .description("show what was read, decided and dropped")
      .argument("<input...>", INPUT)
      .addOption(jsonOption()),
  ).action(async (inputs: string[], flags: InputFlags & OutputFlags) => {
    await (await import("../actions/inspect.ts")).inspect(inputs, flags);
  });

  addInputOptions(
    program
      .command("convert")
      .description("write logs of any layout as one table of events")
      .argument("<input...>", INPUT)
      .addOption(outputOption())
      .addOption(jsonOption()),
  ).action(async (inputs: string[], flags: InputFlags & OutputFlags) => {
    await (await import("../actions/convert.ts")).convert(inputs, flags);
  });
}
