import { mkdtempDisposable, stat } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@dismouse/preprocess";
import { notice, print } from "@dismouse/terminal/io";
import { CALLS } from "./calls.ts";
import { COMMANDS, type TimedCommand } from "./commands.ts";
import { layOut, SIZES, type Size } from "./inputs.ts";
import { measure, moduleAt, type Measurement } from "./measure.ts";

export interface TimingFlags {
  only?: string;
  sizes: string;
  limit?: number;
}

interface Job extends Omit<TimedCommand, "line"> {
  title: string;
  args: string[];
  /** It prints its own seconds, which leave out its preparation. */
  timesItself?: boolean;
}

const JOBS = new Map<string, Job>([
  ["node", { title: "`node -e 0`", args: ["-e", "0"] }],
  ...Object.keys(CALLS).map((name): [string, Job] => [
    name,
    { title: `\`${name}()\``, args: [moduleAt("calls"), name], timesItself: true },
  ]),
  ...Object.entries(COMMANDS).map(([name, { line, ...rest }]): [string, Job] => [
    name,
    {
      title: `\`${line.split(" ")[0]}${/ --set \w+/.exec(line)?.[0] ?? ""}\``,
      args: [moduleAt("../../../cli/*/main"), ...line.split(" ")],
      ...rest,
    },
  ]),
]);

/** Prints a Markdown table, a row as soon as its job has run on every size. */
export async function runTiming(flags: TimingFlags): Promise<void> {
  const names = choose("--only", flags.only, [...JOBS.keys()]);
  const sizes = choose("--sizes", flags.sizes, Object.keys(SIZES) as Size[]);
  await using scratch = await mkdtempDisposable(join(tmpdir(), "dismouse-timing-"));
  for (const size of sizes) await layOut(size, join(scratch.path, size));

  const runs = new Map<string, Promise<Measurement | undefined>>();
  const run = (name: string, size: Size): Promise<Measurement | undefined> =>
    runs.getOrInsertComputed(`${name} ${size}`, async () => {
      const { args, after } = JOBS.get(name) as Job;
      if (after && !(await run(after, size))) return undefined;
      return measure(args, join(scratch.path, size), flags.limit);
    });
  const cell = async (name: string, size: Size): Promise<string> => {
    const { needsPeople, timesItself, weighs } = JOBS.get(name) as Job;
    if (needsPeople && size === "minute") return "";
    const result = await run(name, size);
    if (!result) return `over ${flags.limit} s`;
    notice(`${name} on ${size}: ${rounded(result.cpuSeconds)} s of CPU`);
    const seconds = timesItself ? Number(result.stdout) : result.seconds;
    const page = weighs ? `; a page of ${megabytes((await stat(join(scratch.path, size, weighs))).size)}` : "";
    return `${rounded(seconds)} s, ${megabytes(result.peakBytes)}${page}`;
  };

  print(`Wall time and peak memory on ${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}.\n`);
  printRow(["job", ...sizes.map((size) => SIZES[size].title)]);
  printRow(["---", ...sizes.map(() => "---")]);
  for (const name of names) {
    const cells = [(JOBS.get(name) as Job).title];
    for (const size of sizes) cells.push(await cell(name, size));
    printRow(cells);
  }
}

function choose<Name extends string>(option: string, given: string | undefined, known: Name[]): Name[] {
  const names = (given?.split(",") as Name[] | undefined) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(names)];
  throw new InputError(`${option}: there is no "${unknown}". Use some of ${known.join(", ")}.`);
}

function printRow(cells: string[]): void {
  print(`| ${cells.join(" | ")} |`);
}

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

function megabytes(bytes: number): string {
  return `${rounded(bytes / 1e6)} MB`;
}
