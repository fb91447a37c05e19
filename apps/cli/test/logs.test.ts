import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dismouse, MAIN, scratch } from "./helpers.ts";

const log =
  "Time;PosX;PosY;event;task\n0,000;1;2;mousemove;a\n0,008;;;keydown;a\n0,016;3;4;mousemove;a\n0,032;3;4;mousedown;a\n";
const converted =
  "user,session,t,x,y,event,button,task\nann,s,0,1,2,move,,a\nann,s,16,3,4,move,,a\nann,s,32,3,4,down,left,a\n";
const files = {
  "ann/s.csv": log,
  "empty.csv": "",
  "names.csv": "name,age\nbo,3\n",
  "bad.csv": "t,x,y\n0,1,1\n16,oops,2\n",
};

test("convert prints the table, and its notices go to standard error", async () => {
  expect(await dismouse(["convert", "ann"], { cwd: scratch(files) })).toEqual({
    code: 0,
    stdout: converted,
    stderr: "Dropped 1 row: keyboard event.\n",
  });
});

test("-o picks the format, and standard input reads it back", async () => {
  const cwd = scratch(files);
  await dismouse(["convert", "ann", "-o", "out.parquet"], { cwd });
  expect((await dismouse(["convert", "-"], { input: readFileSync(join(cwd, "out.parquet")) })).stdout).toBe(converted);
});

test("the options that settle a reading", async () => {
  const cwd = scratch({ "labels.csv": "user,group\n007,b\n" });
  const options = [
    "--columns",
    "t=when,x=a,y=b,user=who",
    "--time-unit",
    "s",
    "--screen",
    "800x600",
    "--labels",
    "labels.csv",
    "--json",
  ];
  const { stdout } = await dismouse(["convert", "-", ...options], {
    cwd,
    input: gzipSync("who,when,a,b\n007,2,3,4\n"),
  });
  expect(JSON.parse(stdout)).toEqual([
    {
      user: "007",
      session: "stdin",
      t: 2000,
      x: 3,
      y: 4,
      event: "move",
      button: "",
      group: "b",
      screen_width: 800,
      screen_height: 600,
    },
  ]);
});

test("inspect shows what was read, decided and dropped", async () => {
  const cwd = scratch(files);
  const [plain, json] = await Promise.all([
    dismouse(["inspect", "ann"], { cwd }),
    dismouse(["inspect", "ann", "--json"], { cwd }),
  ]);
  for (const part of [
    "CSV with semicolons",
    "t=Time, x=PosX",
    "time is in s",
    "62.5 Hz",
    "1 row: keyboard event (first in ann/s.csv:3)",
  ]) {
    expect(plain.stdout).toContain(part);
  }
  expect(JSON.parse(json.stdout)).toMatchObject({
    people: 1,
    events: 3,
    clicks: 1,
    durationMs: 32,
    files: [{ layout: "long", timeUnit: "s" }],
  });
});

test.each([
  [["nowhere.csv", "-o", "out.csv"], /nowhere\.csv: there is no such file.*Check the path/],
  [["empty.csv", "-o", "out.csv"], /empty\.csv: the file is empty/],
  [["names.csv", "-o", "out.csv"], /names\.csv: it holds no mouse positions.*--columns/],
  [["bad.csv", "-o", "out.csv"], /bad\.csv:3: "oops" in column x.*--skip-bad-rows/],
  [["ann", "-o", "nowhere/out.csv"], /Cannot write nowhere\/out\.csv: there is no folder/],
  [["ann", "-o", "ann/s.csv"], /also an input/],
  [["ann", "--screen", "big"], /1920x1080/],
])("convert %j exits 2 and writes nothing", async (args, message) => {
  const cwd = scratch(files);
  const before = readdirSync(cwd, { recursive: true });
  const { code, stdout, stderr } = await dismouse(["convert", ...args], { cwd });
  expect([code, stdout, readdirSync(cwd, { recursive: true }), readFileSync(join(cwd, "ann/s.csv"), "utf8")]).toEqual([
    2,
    "",
    before,
    log,
  ]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a pipe that closes early is no error", async () => {
  const cwd = scratch({
    "long.csv": `t,x,y\n${Array.from({ length: 50_000 }, (_, i) => `${16 * i},${i},1\n`).join("")}`,
  });
  const child = spawn(process.execPath, ["--conditions=dismouse-source", MAIN, "convert", "long.csv"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([once(child, "close"), text(child.stderr)])).toEqual([[0, null], ""]);
});
