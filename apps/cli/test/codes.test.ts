import { simulate, toTracks } from "@dismouse/preprocess";
import { readRecordings, readTable, writeRecordings } from "@dismouse/preprocess/node";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const recordings = simulate({ people: 2, sessions: 1, seconds: 10 }).slice(0, 2);
const cwd = scratch({ "broken.safetensors": "not a model" });
const ownerOnly = (path) => (statSync(join(cwd, path)).mode & 0o077) === 0;
beforeAll(() => Promise.all(["log.csv", "log.parquet"].map((name) => writeRecordings(join(cwd, name), recordings))));

describe.concurrent("codes", () => {
  test("embed gives the same codes from CSV on a pipe and from Parquet", async () => {
    const [piped] = await Promise.all([
      dismouse(["embed", "-"], { input: readFileSync(join(cwd, "log.csv")) }),
      dismouse(["embed", "log.parquet", "-o", "codes.parquet"], { cwd }),
    ]);
    const [header, ...rows] = piped.stdout
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    const codes = ["user", "nonuser"].flatMap((code) => Array.from({ length: 64 }, (_, i) => `${code}_${i}`));
    expect(header).toEqual(["user", "session", "start_ms", "padded", "moving", ...codes, "task"]);
    expect(piped.stderr).toMatch(/Device: /);
    const stored = await readTable(join(cwd, "codes.parquet"));
    expect([...stored[5].values]).toEqual(rows.map((row) => expect.closeTo(Number(row[5]), 5)));
    expect(ownerOnly("codes.parquet")).toBe(true);
  });

  test("reconstruct keeps the pixels and the clock", async () => {
    await dismouse(["reconstruct", "log.csv", "-o", "again.csv"], { cwd });
    const [[before], [after]] = await Promise.all(
      ["log.csv", "again.csv"].map((name) => readRecordings(join(cwd, name))),
    );
    expect([after.user, after.session, after.t[0]]).toEqual([before.user, before.session, before.t[0]]);
    const [[a], [b]] = [before, after].map(toTracks);
    expect(
      a.x.reduce((sum, x, i) => sum + Math.abs(x - b.x[Math.min(i, b.x.length - 1)]), 0) / a.x.length,
    ).toBeLessThan(5);
  });

  test("analyse with no input runs on the simulated sample, and says so", async () => {
    const { stdout, stderr } = await dismouse(["analyse", "-o", "sample", "--json"], { cwd });
    const { user } = JSON.parse(stdout).identification.scores;
    expect(user.value).toBeGreaterThan(3 * user.chance);
    expect(stderr).toContain("simulated");
    expect(readFileSync(join(cwd, "sample/report.html"), "utf8")).toContain("<strong>simulated</strong>");
    expect(readdirSync(join(cwd, "sample")).map((name) => [name, ownerOnly(`sample/${name}`)])).toEqual([
      ["embeddings.csv", true],
      ["report.html", true],
    ]);
  });

  test.each([
    [["missing.csv", "-o", "out"], /missing\.csv/],
    [["log.csv", "--model", "broken.safetensors", "-o", "out"], /broken\.safetensors/],
    [["log.csv", "-o", "log.parquet/out"], /log\.parquet/],
  ])("analyse %j exits 2 and writes nothing", async (args, message) => {
    const { code, stderr } = await dismouse(["analyse", ...args], { cwd });
    expect([code, readdirSync(cwd).includes("out")]).toEqual([2, false]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
