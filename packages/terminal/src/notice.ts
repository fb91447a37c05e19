import { stripVTControlCharacters } from "node:util";

/** Prints a line to standard error. Users' text in it cannot steer the terminal. */
export function notice(text: string): void {
  process.stderr.write(`${stripVTControlCharacters(text)}\n`);
}

/** Prints a line to standard output, as {@link notice} does to standard error. */
export function print(text: string): void {
  process.stdout.write(`${stripVTControlCharacters(text)}\n`);
}

/** Prints a value to standard output as JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}
