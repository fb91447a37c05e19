import { simulate } from "@dismouse/preprocess";
import { readTable, writeRecordings } from "@dismouse/preprocess/node";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const PYTHON = `
import csv, itertools, json
from dismouse_embed import embed
rows = []
for _, events in itertools.groupby(csv.DictReader(open("log.csv")), lambda row: (row["user"], row["session"])):
    log = list(events)
    screen = [float(log[0][name]) for name in ("screen_width", "screen_height")] if log[0]["screen_width"] else None
    starts, user, nonuser = embed(*([row[name] for row in log] for name in ("t", "x", "y", "event")), screen=screen)
    rows += [[start, *a, *b] for start, a, b in zip(starts.tolist(), user.tolist(), nonuser.tolist())]
print(json.dumps(rows))
`;

test("export writes the encoders, with what is needed to feed them", async () => {
  const cwd = scratch();
  expect((await dismouse(["export", "-o", "onnx"], { cwd })).code).toBe(0);
  expect(readdirSync(join(cwd, "onnx"))).toEqual(["dismouse_embed.py", "encoders.md", "encoders.onnx"]);
});

// DISMOUSE_PYTHON names a Python that has NumPy and onnxruntime.
test.skipIf(!process.env.DISMOUSE_PYTHON)("Python's onnxruntime gives the codes that embed gives", async () => {
  const cwd = scratch();
  const [plain, centred, resting, ...others] = simulate({ people: 2, sessions: 1, seconds: 12 });
  const { width, height } = centred.screen;
  await writeRecordings(
    join(cwd, "log.csv"),
    [
      plain,
      { ...centred, x: centred.x.map((x) => x - width / 2), y: centred.y.map((y) => y - height / 2) },
      { ...resting, screen: undefined, t: resting.t.map((t, i) => t + (i > 40 ? 90_000 : 0)) },
      ...others,
    ].sort((a, b) => `${a.user} ${a.session}`.localeCompare(`${b.user} ${b.session}`)),
  );
  await Promise.all([
    dismouse(["export", "-o", ".", "--batch", "3"], { cwd }),
    dismouse(["embed", "log.csv", "-o", "codes.csv"], { cwd }),
  ]);
  const theirs = JSON.parse(execFileSync(process.env.DISMOUSE_PYTHON, ["-c", PYTHON], { cwd, encoding: "utf8" }));
  const ours = (await readTable(join(cwd, "codes.csv"))).filter(({ name }) => /^start_ms$|user_\d+$/.test(name));
  expect([theirs.length, theirs[0].length]).toEqual([ours[0].values.length, 129]);
  const gaps = ours.map(({ values }, column) => Math.max(...theirs.map((row, i) => Math.abs(row[column] - values[i]))));
  expect(gaps[0]).toBeLessThan(0.01);
  expect(Math.max(...gaps.slice(1))).toBeLessThan(1e-3);
});
