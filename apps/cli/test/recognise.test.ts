import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulate } from "@dismouse/preprocess";
import { writeRecordings } from "@dismouse/preprocess/node";
import { beforeAll, describe, expect, test } from "vitest";
import { dismouse, scratch } from "./helpers.ts";

const everyone = simulate({ people: 12, sessions: 2, seconds: 16, tasks: ["pointing"] });
const [first, second] = [0, 1].map((session) => everyone.filter((_, i) => i % 2 === session));
const cwd = scratch({ "brief.csv": "user,t,x,y\nsim1,0,5,5\nsim1,16,9,9\nsim1,32,20,12\n" });
const run = (line: string) => dismouse(line.split(" "), { cwd });

beforeAll(async () => {
  await writeRecordings(join(cwd, "first.csv"), first);
  await writeRecordings(join(cwd, "second.csv"), second);
  const { code, stderr } = await run("enrol first.csv -o people");
  expect(code, stderr).toBe(0);
});

describe.concurrent("recognising", () => {
  test("identify names enrolled movement, whatever user it carries", async () => {
    await writeRecordings(join(cwd, "nameless.csv"), [{ ...first[3], user: "who" }]);
    const { stdout } = await run("identify nameless.csv --gallery people");
    expect(stdout).toMatch(/^user,session,predicted,score\r?\nwho,pointing-1,sim4,(1|0\.999\d*|1\.000\d*)\r?\n$/);
    expect(statSync(join(cwd, "people")).mode & 0o077).toBe(0);
  });

  test("verify rejects replays, declines a glance, and judges the rest by its threshold", async () => {
    const { stdout } = await run("verify first.csv second.csv brief.csv --gallery people --explain --json");
    const rows = Object.groupBy(JSON.parse(stdout), ({ session }) => session);
    expect(rows["pointing-1"].map(({ outcome, accepted }) => [outcome, accepted])).toEqual(
      first.map(() => ["replay", 0]),
    );
    expect(rows.brief).toMatchObject([{ outcome: "too little movement", accepted: 0, score: null }]);
    expect(rows["pointing-2"].map(({ accepted }) => accepted)).toEqual(
      rows["pointing-2"].map(({ score, threshold }) => Number(score > threshold)),
    );
    expect(rows["pointing-2"].filter(({ accepted }) => accepted).length).toBeGreaterThan(6);
  });

  test("a gallery is added to, and a person is removed from it", async () => {
    writeFileSync(join(cwd, "copy"), readFileSync(join(cwd, "people")));
    await writeRecordings(join(cwd, "new.csv"), second.slice(0, 1));
    const { people } = JSON.parse((await run("enrol new.csv --as ann --remove sim2 -o copy --json")).stdout);
    expect(people.map(({ user }) => user)).toEqual(["ann", ...first.map(({ user }) => user).toSpliced(1, 1)]);
  });

  test.for([
    ["verify brief.csv --gallery people --as nobody", /"nobody" is not in the gallery, which holds sim1/],
    ["verify brief.csv --gallery people --false-accept 0.001", /rests on 12 people.*78 people or more/],
  ])("%s is refused", async ([line, message]) => {
    expect(await run(line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a damaged gallery is refused, and left as it was", async () => {
    const damaged = readFileSync(join(cwd, "people")).subarray(0, -100);
    writeFileSync(join(cwd, "damaged"), damaged);
    const { code, stderr } = await run("enrol second.csv -o damaged");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/damaged: .*backup/)]);
    expect(readFileSync(join(cwd, "damaged")).equals(damaged)).toBe(true);
  });
});
