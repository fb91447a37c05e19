import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EventKind, simulate } from "@dismouse/preprocess";
import { readRecordings, readTable, writeRecordings } from "@dismouse/preprocess/node";
import { beforeAll, describe, expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const [ann, bob] = simulate({ people: 2, sessions: 1, seconds: 6, tasks: ["pointing"] }).map((one) => ({
  ...one,
  t: one.t.map((ms) => 1.7e12 + ms),
  labels: { task: "pointing", email: `${one.user}@example.org` },
}));
const cwd = scratch({ "still.csv": "t_ms,x,y\n0,5,5\n5000,5,5\n" });
const run = (line: string) => dismouse(line.split(" "), { cwd });
const clicksOf = ({ x, y, event }) =>
  [...event.keys()].flatMap((i) => (event[i] === EventKind.move ? [] : [[x[i], y[i], event[i]]]));

async function outputOf(line: string, name: string) {
  const { code, stderr } = await run(`${line} -o ${name}`);
  expect(code, stderr).toBe(0);
  return { recordings: await readRecordings(join(cwd, name)), stderr };
}

beforeAll(async () => {
  await writeRecordings(join(cwd, "ann.csv"), [ann]);
  await writeRecordings(join(cwd, "bob.csv"), [bob]);
});

describe.concurrent("generating", () => {
  test("vary keeps the person, the labels and the clicks, and names the source", async () => {
    const { recordings } = await outputOf("vary ann.csv --count 2", "varied.parquet");
    const labels = { ...ann.labels, source_session: ann.session };
    expect(recordings).toMatchObject([1, 2].map((n) => ({ user: ann.user, session: `${ann.session}-v${n}`, labels })));
    expect(recordings.map(clicksOf)).toEqual([clicksOf(ann), clicksOf(ann)]);
    expect(recordings[0].x).not.toEqual(recordings[1].x);
  });

  test("a classic augmenter is chosen by name", async () => {
    const { recordings } = await outputOf("vary ann.csv --method duplication", "copy.csv");
    expect(recordings.map(({ t, x, y }) => [t, x, y])).toEqual([[ann.t, ann.x, ann.y]]);
  });

  test("restyle keeps the person and the clicks, and changes the timing", async () => {
    const { recordings } = await outputOf("restyle ann.csv --like bob.csv", "restyled.csv");
    expect(recordings.map((one) => [one.user, clicksOf(one)])).toEqual([[ann.user, clicksOf(ann)]]);
    expect(recordings[0].t.at(-1)).not.toBe(ann.t.at(-1));
  });

  test("a sample with no movement is refused", async () => {
    const { code, stderr } = await run("restyle ann.csv --like still.csv -o never.csv");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/--like still.csv: The cursor never moves/)]);
    expect(existsSync(join(cwd, "never.csv"))).toBe(false);
  });

  test("anonymise leaves old ids in the key alone, and says that two people are too few", async () => {
    const line = "anonymise ann.csv bob.csv --keep task --key key.csv --audit audit.html";
    const { recordings, stderr } = await outputOf(line, "shared.csv");
    for (const name of ["shared.csv", "audit.html"]) expect(readFileSync(join(cwd, name), "utf8")).not.toMatch(/sim\d/);
    expect(recordings.map(({ t, labels }) => [t[0], labels])).toEqual([ann, bob].map(() => [0, { task: "pointing" }]));
    const [oldUsers, , newUsers] = await readTable(join(cwd, "key.csv"));
    expect(newUsers.values).toEqual(recordings.map(({ user }) => user));
    expect(recordings.map((one) => clicksOf(one).length)).toEqual(
      oldUsers.values.map((user) => clicksOf(user === ann.user ? ann : bob).length),
    );
    expect(stderr).toMatch(/too few people to tell/);
  });

  test("anonymise repeats itself only with a seed", async () => {
    const lines = ["", "", " --seed 7", " --seed 7"].map((seed) => `anonymise ann.csv${seed}`);
    const [a, b, c, d] = await Promise.all(lines.map(async (line) => (await run(line)).stdout));
    expect([a === b, c === d, c.length > 1000]).toEqual([false, true, true]);
  });
});
