import { existsSync } from "node:fs";
import { mkdtempDisposable, readdir } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { extname, join, parse } from "node:path";
import type { Device } from "@dismouse/engine";
import { InputError } from "@dismouse/preprocess";
import { notice, print, printJson } from "@dismouse/terminal/io";
import { markdownTable } from "markdown-table";
import { compare, type SpeedRow } from "./compare.ts";
import type { PytorchSetting, SpeedContext, SpeedJob } from "./job.ts";
import { peakFlops } from "./peak.ts";
import { PeerServer } from "./python.ts";

export interface SpeedFlags {
  only?: string;
  rounds: number;
  models?: string;
  pytorch: readonly PytorchSetting[];
  device?: Device;
  json?: boolean;
}

class MissingData extends Error {}

export async function runSpeed({ only, models, rounds, pytorch, device = "cpu", json }: SpeedFlags): Promise<void> {
  const jobs = await chooseJobs(only);
  await using scratch = await mkdtempDisposable(join(tmpdir(), "dismouse-speed-"));
  using server = new PeerServer();
  const context: SpeedContext = { data: dataPath, scratch: scratch.path, device, pytorch };
  const peak = await peakFlops(device);
  notice(`${cpus()[0].model}, ${cpus().length} cores, device ${device}: ${(peak / 1e9).toFixed(0)} GFLOP/s at best`);
  const rows: SpeedRow[] = [];
  for (const [name, url] of jobs) {
    try {
      const { job } = (await import(url)) as { job: SpeedJob };
      for await (const speedCase of job(context)) {
        if (models && !models.split(",").includes(speedCase.model)) continue;
        notice(`Timing ${speedCase.job}: ${speedCase.model}${speedCase.batch ? `, batch ${speedCase.batch}` : ""}`);
        rows.push(...(await compare(speedCase, server, { rounds, peakFlops: peak })));
      }
    } catch (error) {
      if (!(error instanceof MissingData)) throw error;
      notice(`Skipped ${name}: ${error.message}`);
    }
  }
  if (json) printJson(rows);
  else print(toTable(rows));
}

/** Each file in `jobs/` is a job of that name, and exports it as `job`. */
async function chooseJobs(only?: string): Promise<[name: string, url: string][]> {
  const extension = extname(import.meta.url);
  const files = (await readdir(new URL("jobs", import.meta.url))).map((file) => parse(file));
  const known = files.filter(({ name, ext }) => ext === extension && !name.includes(".")).map(({ name }) => name);
  return (only?.split(",") ?? known).map((name) => {
    if (!known.includes(name))
      throw new InputError(`--only: there is no job "${name}". Use some of ${known.join(", ")}.`);
    return [name, new URL(`jobs/${name}${extension}`, import.meta.url).href];
  });
}

function dataPath(path: string): string {
  const folder = process.env.DISMOUSE_DATA;
  if (folder && existsSync(join(folder, path))) return join(folder, path);
  throw new MissingData(`it needs ${path} in the folder that DISMOUSE_DATA names.`);
}

function toTable(rows: SpeedRow[]): string {
  const percent = (share: number | null): string => (share === null ? "" : `${Math.round(100 * share)}%`);
  const rate = (value: number, spread: number): string =>
    `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ±${percent(spread / 2)}`;
  return markdownTable([
    ["job", "model", "batch", "peer", "a second", "ours", "theirs", "ratio", "share of peak"],
    ...rows.map((row) => [
      ...[row.job, row.model, String(row.batch ?? ""), row.peer, row.unit],
      ...[
        rate(row.ours, row.ours_spread),
        rate(row.theirs, row.theirs_spread),
        row.ratio.toFixed(2),
        percent(row.peak_share),
      ],
    ]),
  ]);
}
