import {
  addInputOptions,
  count,
  deviceOption,
  jsonOption,
  modelOption,
  outputOption,
  seedOption,
  type InputFlags,
  type ModelFlags,
  type OutputFlags,
  type SeedFlags,
} from "@dismouse/terminal";
import type { Command, Option } from "commander";
import type { ExportFlags } from "../actions/export.ts";

/** What `analyse`, `embed` and `reconstruct` are given. */
export type CodesFlags = InputFlags & OutputFlags & ModelFlags & SeedFlags;

const INPUT = "files, folders or - for standard input";

/** Declares `analyse`, `embed`, `reconstruct` and `export`. */
export function register(program: Command): void {
  const withOptions = (command: Command, output: Option): Command => {
    for (const option of [output, modelOption(), deviceOption(), seedOption(), jsonOption()]) command.addOption(option);
    return addInputOptions(command);
  };

  withOptions(
    program
      .command("analyse")
      .alias("analyze")
      .description("write report.html and embeddings.csv")
      .argument("[input...]", `${INPUT} (default: the built-in simulated sample)`),
    outputOption("the folder to write them in").default("dismouse-report"),
  ).action(async (inputs: string[], flags: CodesFlags & { output: string }) => {
    await (await import("../actions/analyse.ts")).writeAnalysis(inputs, flags);
  });

  withOptions(
    program
      .command("embed")
      .description("write E_user and E_nonuser, a row an 8 s window")
      .argument("<input...>", INPUT),
    outputOption(),
  ).action(async (inputs: string[], flags: CodesFlags) => {
    await (await import("../actions/embed.ts")).embed(inputs, flags);
  });

  withOptions(
    program.command("reconstruct").description("encode recordings and decode them again").argument("<input...>", INPUT),
    outputOption(),
  ).action(async (inputs: string[], flags: CodesFlags) => {
    await (await import("../actions/reconstruct.ts")).reconstruct(inputs, flags);
  });

  program
    .command("export")
    .description("write the encoders as an ONNX file, for Python and R")
    .addOption(outputOption("the folder to write it in").makeOptionMandatory())
    .addOption(modelOption())
    .option("--batch <n>", "how many windows the file takes at a time", count, 1)
    .addOption(jsonOption())
    .action(async (flags: ExportFlags) => {
      await (await import("../actions/export.ts")).exportModel(flags);
    });
}
