import { createRandom } from "@dismouse/preprocess";
import { evaluate, evaluationPage, evaluationTable, examplesFromTable } from "@dismouse/report/evaluate";
import { describe, expect, test } from "vitest";

// 20 people, with 2 recordings of 10 rows at each of 2 settings. `habit` names the person, and nothing else.
function study(change = () => ({}), keep = () => true) {
  const random = createRandom(1);
  const habits = Array.from({ length: 20 }, () => [random.normal(), random.normal()]);
  const rows = Array.from({ length: 800 }, (_, i) => {
    const [person, recording] = [Math.floor(i / 40), Math.floor(i / 10) % 4];
    const row = {
      user: `p${person}`,
      session: `s${recording}`,
      cpi: recording < 2 ? 800 : 3200,
      group: person % 2 ? "odd" : "even",
      mood: recording % 2 ? "tense" : "calm",
      habit: habits[person][0] + 0.01 * random.normal(),
      grip: habits[person][1] + 0.01 * random.normal(),
      speed: (recording % 2) + (recording < 2 ? 0 : 4) + 0.1 * random.normal(),
    };
    return { ...row, ...change(row, person) };
  }).filter(keep);
  return Object.keys(rows[0]).map((name) => {
    const cells = rows.map((row) => row[name]);
    return { name, values: typeof cells[0] === "number" ? Float64Array.from(cells) : cells };
  });
}

const run = (options, table = study()) =>
  evaluate(examplesFromTable(table, options), { learner: "forest", ...options });
const headline = ({ results }, i = 0) => Object.values(results[i].scores)[0];

test("a trait of the person is not found by recognising the person, unless the split is leaky", async () => {
  const [fair, leaky] = [await run({ label: "group" }), await run({ label: "group", split: "random" })];
  expect(headline(fair).low).toBeLessThan(0.5);
  expect(headline(leaky).value).toBeGreaterThan(0.95);
  expect(evaluationTable(leaky).find(({ name }) => name === "split").values[0]).toBe("random (leaky)");
  expect(evaluationPage(leaky)).toContain("This split is leaky");
});

test("the person is named from unseen recordings", async () => {
  const evaluation = await run({ label: "user", features: ["habit", "grip"] });
  expect(evaluation).toMatchObject({ kind: "person", by: "recording" });
  expect(headline(evaluation)).toMatchObject({ value: expect.closeTo(1, 1), chance: 1 / 20 });
  expect(
    headline(await run({ label: "user", features: ["habit", "grip"], holdout: "cpi=3200" })).value,
  ).toBeGreaterThan(0.9);
});

test("variations stay with their source, so they do not count as other recordings", async () => {
  const varied = study(({ session }) => ({ source_session: session === "s0" ? "" : "s0" }));
  await expect(run({ label: "user" }, varied)).rejects.toThrow("2 or more recordings each");
});

test("a table's idle windows are left out, but not its short trials", async () => {
  const table = study(({ session }) => ({ moving: session < "s2" ? 0.05 : 0.5, padded: Number(session === "s0") }));
  expect(await run({ label: "mood" }, table)).toMatchObject({
    rows: 600,
    notices: expect.arrayContaining([expect.stringContaining("200 windows")]),
  });
});

test("holding out a setting shows what does not carry over to it", async () => {
  const evaluation = await run({ label: "mood", holdout: "cpi=3200.0" });
  expect(evaluation.results.map(({ testedOn }) => testedOn)).toEqual(["cpi=3200 (held out)", "not cpi=3200"]);
  expect([headline(evaluation, 0).value, headline(evaluation, 1).value]).toEqual([0.5, 1]);
  expect((await run({ label: "mood", holdout: "cpi" })).results).toHaveLength(4);
});

test("a number gets R², and is never among its own features", async () => {
  const table = study((row, person) => ({ stress: 3 * row.speed + 1, luck: (person * 7) % 20 }));
  expect(headline(await run({ label: "stress", learner: "linear" }, table)).value).toBeGreaterThan(0.99);
  const named = await run({ label: "luck", learner: "linear", features: ["luck", "speed"] }, table);
  expect(named).toMatchObject({ kind: "number", results: [{ columns: 1 }] });
  expect(headline(named).value).toBeLessThan(0.1);
});

test("a value that one person alone carries is left out, with a message", async () => {
  const evaluation = await run(
    { label: "mood" },
    study((_, person) => person === 3 && { mood: "bored" }),
  );
  expect(evaluation).toMatchObject({ values: 2, people: 19 });
  expect(evaluation.notices.join()).toContain('One person alone carries mood "bored"');
});

test("a label's text stays text in the page", async () => {
  const page = evaluationPage(
    await run(
      { label: "<b>" },
      study((row) => ({ "<b>": row.mood })),
    ),
  );
  expect(page).not.toContain("<b>");
});

describe("a design that cannot give a fair number says what it needs", () => {
  test.each([
    ["needs 3 or more", { label: "mood" }, study(undefined, ({ user }) => ["p0", "p1"].includes(user))],
    ['only the value "calm"', { label: "mood", where: ["mood=calm"] }],
    ["One person alone carries", { label: "group" }, study((_, person) => ({ group: person ? "well" : "ill" }))],
    ["use --label user", { label: "name" }, study((row) => ({ name: `${row.user}!` }))],
    ["2 or more recordings each", { label: "user", where: ["session=s0"] }],
    ["nothing to train on", { label: "mood", holdout: "cpi=800,3200" }],
    ["training lacks values of mood", { label: "mood", holdout: "session=s1,s3" }],
    [
      '"unknown" in age is not a number',
      { label: "age" },
      study((_, person) => ({ age: person ? `${20 + person}` : "unknown" })),
    ],
    ["cannot predict a number", { label: "speed", learner: "svm" }],
  ])("%s", async (message, options, table = study()) => {
    await expect(run(options, table)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});
