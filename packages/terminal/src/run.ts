import { CommanderError, type Command } from "commander";
import { notice } from "./notice.ts";

// Matched by name, so that showing help loads none of the packages that throw them.
const MENDABLE = ["InputError", "DeviceError"];

/**
 * Parses the arguments and runs the command. Bad arguments and errors that the user can mend exit 2 with no stack
 * trace. A closed pipe, as after `| head`, ends the program quietly. Any other error is a fault, and is thrown on.
 */
export async function run(program: Command, argv: readonly string[] = process.argv): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE" && stream === process.stderr) return;
      if (error.code === "EPIPE") process.exit(0);
      if (stream === process.stdout) notice(`error: Cannot write to standard output (${error.message}). Use -o FILE.`);
      process.exit(2);
    });
  }
  throwInsteadOfExit(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof Error && MENDABLE.includes(error.name)) {
      notice(`error: ${error.message}`);
      process.exitCode = 2;
    } else throw error;
  }
}

function throwInsteadOfExit(command: Command): void {
  command.exitOverride().commands.forEach(throwInsteadOfExit);
}
