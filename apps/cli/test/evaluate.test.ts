import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, simulate } from "@dismouse/preprocess";
import { writeRecordings } from "@dismouse/preprocess/node";
import { expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const random = createRandom(1);
const rows = Array.from({ length: 120 }, (_, i) => [
  `p${i % 10}`,
  i % 4 < 2 ? "calm" : "tense",
  (i % 4 < 2 ? 0 : 20) + random.normal(),
]);
const table = `participant,mood,speed\n${rows.join("\n")}\n`;

test("a table from standard input gives a row a measure", async () => {
  const { code, stdout, stderr } = await dismouse(
    ["evaluate", "-", "--label", "mood", "--learner", "linear", "--json"],
    { input: table },
  );
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)[0]).toMatchObject({
    representation: "features",
    measure: "balanced_accuracy",
    value: 1,
    chance: 0.5,
    split: "person",
  });
  expect(stderr).toContain("tested on people it has not seen");
});

test("logs give the codes and the handcrafted sets, as a page and as JSON", async () => {
  const folder = await scratch({});
  const [logs, page] = [join(folder, "logs.csv"), join(folder, "scores.html")];
  await writeRecordings(logs, simulate({ people: 4, sessions: 1, seconds: 16 }));
  const { code, stdout, stderr } = await dismouse([
    "evaluate",
    logs,
    "--label",
    "task",
    "--learner",
    "forest",
    "-o",
    page,
    "--json",
  ]);
  expect(code, stderr).toBe(0);
  const headline = JSON.parse(stdout).filter(({ measure }) => measure === "balanced_accuracy");
  expect(headline.map(({ representation }) => representation)).toEqual([
    "E_user",
    "E_nonuser",
    "both",
    "window",
    "dynamics",
    "interaction",
  ]);
  expect(headline[3].low).toBeGreaterThan(headline[3].chance);
  expect(readFileSync(page, "utf8")).toContain("Predicting task");
});

test("a label that is not there exits 2, and names the columns that are", async () => {
  const { code, stdout, stderr } = await dismouse(["evaluate", "-", "--label", "age"], { input: table });
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain("participant, mood, speed");
});
