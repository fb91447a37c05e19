import { modelOption, outputOption, wholeNumber } from "@dismouse/terminal";
import type { ServeOptions } from "@dismouse/studio";
import { Option, type Command } from "commander";

/** Declares `studio`. */
export function register(program: Command): void {
  const device = new Option("--device <name>", "where long jobs run (default: webgpu where there is a GPU)");
  program
    .command("studio")
    .description("record, replay, map, restyle and anonymise in a web page on this machine")
    .option("--port <n>", "the port on 127.0.0.1 (default: any free one)", wholeNumber)
    .option("--no-open", "print the address, and open no browser")
    .addOption(modelOption())
    .addOption(device.choices(["cpu", "webgpu"]))
    .addOption(
      outputOption("write the page to this folder as static files, and serve nothing").conflicts(["port", "device"]),
    )
    .action(async ({ output, ...options }: ServeOptions & { output?: string }) => {
      const { serveStudio, writeStudio } = await import("@dismouse/studio");
      const { notice, print } = await import("@dismouse/terminal/io");
      if (output === undefined) {
        print((await serveStudio(options)).url);
        notice("The studio is at this address. Your data stays in the page. Press Ctrl+C to stop.");
      } else {
        await writeStudio(output, options);
        notice(`Wrote the studio to ${output}. Serve that folder from localhost or over HTTPS.`);
      }
    });
}
