// Times reading, converting and cutting a generated log: node scripts/scale.ts EVENTS [PEOPLE]
import { simulate, toWindows, type Recording } from "@dismouse/preprocess";
import { readRecordings, writeRecordings } from "@dismouse/preprocess/node";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [events = 2.5e6, people = 103] = process.argv.slice(2).map(Number);
const minutes = simulate({ people: 4, sessions: 1, seconds: 60 });

/** Each person has one long session, made of simulated minutes laid end to end. */
function* generated(): Generator<Recording> {
  for (let minute = 0, written = 0; written < events; minute++) {
    const source = minutes[minute % minutes.length];
    const t = source.t.map((ms) => 1.5e12 + 60_001 * minute + ms);
    yield { ...source, user: `user${Math.floor((written * people) / events)}`, session: "all", t };
    written += t.length;
  }
}

async function timed<Result>(step: string, work: () => Result | Promise<Result>): Promise<Result> {
  const [startMs, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  const [wall, busy] = [(performance.now() - startMs) / 1e3, (user + system) / 1e6].map((s) => s.toFixed(1));
  console.log(`${step}: ${wall} s, ${busy} s of CPU, peak memory ${process.resourceUsage().maxRSS >> 10} MB`);
  return result;
}

await using folder = await mkdtempDisposable(join(tmpdir(), "dismouse-scale-"));
const log = join(folder.path, "log.csv");
await writeRecordings(log, generated());
const recordings = await timed("read", () => readRecordings(log));
await timed("write", () => writeRecordings(join(folder.path, "converted.csv"), recordings));
console.log(`${(await timed("cut", () => toWindows(recordings))).length} windows`);
