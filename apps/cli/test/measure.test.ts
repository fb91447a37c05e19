import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const rowsOf = (csv) => {
  const [header, ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
};

const LOG =
  "user,session,t_ms,x,y,task\none,1,0,5,5,a\nstill,1,0,5,5,a\nstill,1,16,5,5,a\nstill,1,32,5,5,a\nreach,1,0,0,0,a\nreach,1,16,30,40,a\nreach,2,0,0,0,b\nreach,2,16,60,80,b\n";
const METRICS = [
  "who;mouse;speed",
  ...[1, 2, 3, 4, 5, 6].flatMap((who) => [`${who};old;1,${who}`, `${who};new;${who + 2},5`]),
].join("\r\n");

describe.concurrent("features", () => {
  test.each([
    ["window", 75 + 6],
    ["dynamics", 121 + 3],
    ["trajectory", 25 + 3],
    ["interaction", 20 + 3],
  ])("--set %s writes no NaN for a cursor at rest", async (set, columns) => {
    const { code, stdout } = await dismouse(["features", "-", "--set", set], { input: LOG });
    expect([code, rowsOf(stdout).length, Object.keys(rowsOf(stdout)[0]).length]).toEqual([0, 4, columns]);
    expect(stdout).not.toMatch(/NaN|Infinity/);
  });

  test("subtracts a baseline, and names who has none", async () => {
    const { stdout, stderr } = await dismouse(
      ["features", "-", "--set", "dynamics", "--normalise", "baseline", "--fit-on", "task=b"],
      { input: LOG },
    );
    expect(rowsOf(stdout).map((row) => row.distance_sum)).toEqual(["", "-50", "0", ""]);
    expect(stderr).toContain("one, still");
  });

  test("writes prepared paths", async () => {
    const { stdout } = await dismouse(["features", "-", "--set", "trajectory", "--time-steps", "3", "--paths"], {
      input: LOG,
    });
    expect(rowsOf(stdout)[4]).toEqual({ user: "reach", session: "1", step: "2", t: "8", x: "-15", y: "20", task: "a" });
  });

  test("refuses an option of another set", async () => {
    expect(await dismouse(["features", "-", "--convention", "kuric2024"], { input: LOG })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--set dynamics"),
    });
  });
});

describe.concurrent("effects", () => {
  const design = ["--subject", "who", "--factor", "mouse"];

  test("reads a spreadsheet's CSV, and says which test it picked", async () => {
    const { stdout, stderr } = await dismouse(["effects", "-", ...design], { input: METRICS });
    expect(stdout).toMatch(/^metric,test,statistic,p,p_adjusted,effect_size\r?\nspeed,wilcoxon,0,0.03125,0.03125,/);
    expect(stderr).toMatch(/is paired.*Wilcoxon/);
  });

  test("writes a page", async () => {
    const cwd = scratch({ "m.csv": METRICS });
    await dismouse(["effects", "m.csv", ...design, "-o", "m.html"], { cwd });
    expect(readFileSync(join(cwd, "m.html"), "utf8")).toMatch(/<svg.*We tested one metric/s);
  });

  test("an unknown column gets the list of those that exist", async () => {
    const cwd = scratch({ "m.csv": METRICS });
    const { code, stderr } = await dismouse(
      ["effects", "m.csv", "--subject", "who", "--factor", "mice", "-o", "m.html"],
      { cwd },
    );
    expect([code, existsSync(join(cwd, "m.html"))]).toEqual([2, false]);
    expect(stderr).toMatch(/m\.csv.*"mice".*who, mouse, speed/);
  });
});

test.skipIf(!process.env.DISMOUSE_DATA)("the documented commands give mousetrap's published result", async () => {
  const trials = await dismouse([
    "features",
    join(process.env.DISMOUSE_DATA, "kh2017/raw_data.csv.gz"),
    "--set",
    "trajectory",
  ]);
  const design = [
    "--subject",
    "user",
    "--factor",
    "Condition",
    "--where",
    "correct=1",
    "--metric",
    "MAD",
    "--test",
    "t",
    "--details",
  ];
  const [row] = rowsOf((await dismouse(["effects", "-", ...design], { input: trials.stdout })).stdout);
  expect([row.mean_Atypical, row.mean_Typical, row.statistic, row.df].map(Number)).toEqual([
    expect.closeTo(343.7954, 4),
    expect.closeTo(172.2093, 4),
    expect.closeTo(6.731, 3),
    59,
  ]);
});
