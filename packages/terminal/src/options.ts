import { FORMATS, ROLES, TIME_UNITS, UNITS, type ReadOptions } from "@dismouse/preprocess/options";
import { InvalidArgumentError, Option, type Command } from "commander";
import { collect, positiveNumber, wholeNumber } from "./arguments.ts";

/** What {@link addInputOptions} gives an action. */
export interface InputFlags extends Pick<
  ReadOptions,
  "format" | "columns" | "timeUnit" | "units" | "screen" | "encoding" | "skipBadRows"
> {
  labels?: string[];
  dataset?: string;
  cpi?: number;
  sensitivity?: number;
  ecpi?: number;
}

/** What {@link outputOption} and {@link jsonOption} give an action. */
export interface OutputFlags {
  output?: string;
  json?: boolean;
}

/** What {@link modelOption} and {@link deviceOption} give an action. */
export interface ModelFlags {
  model?: string;
  device?: string;
}

/** What {@link seedOption} gives an action. */
export interface SeedFlags {
  seed: number;
}

/** Adds the options that say how to read INPUT. */
export function addInputOptions<Target extends Command>(command: Target): Target {
  const options = [
    new Option("--format <layout>", "the layout, if it is not recognised").choices(FORMATS),
    new Option("--columns <role=name,…>", `the columns for ${ROLES.join(", ")}`).argParser(parseColumns),
    new Option("--time-unit <unit>", "the unit of the time column").choices(Object.keys(TIME_UNITS)),
    new Option("--screen <WxH>", "the screen in pixels, as in 1920x1080").argParser(parseScreen),
    new Option("--units <units>", "the units of a PsychoPy window").choices(UNITS),
    new Option("--cpi <n>", "the mouse's counts per inch, for logs that give none").argParser(positiveNumber),
    new Option("--sensitivity <n>", "the pointer speed setting, likewise").argParser(positiveNumber),
    new Option("--ecpi <n>", "pixels moved for an inch of hand movement, likewise").argParser(positiveNumber),
    new Option("--labels <file>", "a table of labels for people, sessions or intervals; repeatable").argParser(collect),
    new Option("--dataset <file>", "a data-set file that maps columns, units and labels"),
    new Option("--encoding <name>", "the text encoding, if it is not UTF-8").argParser(parseEncoding),
    new Option("--skip-bad-rows", "drop and count the rows that cannot be read"),
  ];
  for (const option of options) command.addOption(option.helpGroup("Reading logs:"));
  return command;
}

/** `-o, --output` */
export function outputOption(
  description = "a .csv, .tsv, .json, .jsonl or .parquet file (default: standard output)",
): Option {
  return new Option("-o, --output <path>", description);
}

/** `--json` */
export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}

/** `--seed`, which is 1 unless given. */
export function seedOption(): Option {
  return new Option("--seed <n>", "the seed of everything random").argParser(wholeNumber).default(1);
}

/** `--model` */
export function modelOption(): Option {
  return new Option("--model <file>", "a model file (default: the shipped model)");
}

/** `--device` */
export function deviceOption(): Option {
  return new Option("--device <name>", "where networks run (default: cpu)");
}

function parseScreen(text: string): InputFlags["screen"] {
  const [width, height] = /^([1-9]\d*)\s*[x×]\s*([1-9]\d*)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!width) throw new InvalidArgumentError("Give the width and height in pixels, as in 1920x1080.");
  return { width, height };
}

// A comma separates pairs only before the next `role=`, since a column's name may hold one.
function parseColumns(text: string, earlier: InputFlags["columns"]): InputFlags["columns"] {
  const columns = { ...earlier };
  for (const pair of text.split(/,(?=\s*\w+\s*=)/)) {
    const [, key, name] = /^\s*(\w+)\s*=\s*(.*\S)\s*$/.exec(pair) ?? [];
    const role = ROLES.find((known) => known === (key === "time" ? "t" : key));
    if (!role) throw new InvalidArgumentError(`Write pairs such as t=Time,x=PosX. The roles are ${ROLES.join(", ")}.`);
    columns[role] = name;
  }
  return columns;
}

function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Give a name such as windows-1252, shift_jis or utf-16le.");
  }
}
