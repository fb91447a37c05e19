import { anonymise, CANVAS, keyTable } from "@dismouse/augment";
import { EventKind, excerpt, labelAt, type Recording } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { clicksOf, durationOf, isWellFormed, model, people, recordingOf } from "./shared.ts";

const EPOCH = 1.7e12;
const study = people.map((whole, i): Recording => {
  const recording = excerpt(whole, 0, 4000 + 1500 * i);
  const phase = [
    { startMs: EPOCH - 5, endMs: EPOCH + 2000, value: "early" },
    { startMs: EPOCH + 2000, endMs: EPOCH + 1e6, value: "late" },
  ];
  const labels = { ...recording.labels, email: `${recording.user}@example.org` };
  return { ...recording, t: recording.t.map((ms) => ms + EPOCH), labels, intervals: { phase }, mouse: { cpi: 800 } };
});
const results = await anonymise(model, study, { seed: 1, keep: ["task", "phase"] });

test("leaves no old id, label, clock, screen or mouse setting", () => {
  for (const { recording, source } of results) {
    const { t, intervals, user, session, labels, screen, ...rest } = recording;
    expect(Object.keys(rest).sort()).toEqual(["button", "event", "x", "y"]);
    expect([user, session]).toEqual([expect.stringMatching(/^p[\da-f]{8}$/), expect.stringMatching(/^r[12]$/)]);
    expect([t[0], labels, screen]).toEqual([0, { task: source.labels.task }, CANVAS]);
    expect(intervals?.phase.flatMap(({ startMs, endMs }) => [startMs, endMs]).filter((ms) => ms > 1e5)).toEqual([
      Infinity,
    ]);
    expect([labelAt(recording, "phase", 0), labelAt(recording, "phase", durationOf(recording))]).toEqual([
      "early",
      "late",
    ]);
    expect(isWellFormed(recording)).toBe(true);
  }
});

test("gives each person one id, and the key maps every recording", () => {
  const [oldUsers, oldSessions, newUsers] = keyTable(results).map(({ values }) => [...values]);
  expect(oldUsers.map((user, i) => `${user}/${oldSessions[i]}`).sort()).toEqual(
    study.map(({ user, session }) => `${user}/${session}`),
  );
  expect([new Set(newUsers).size, new Set(oldUsers.map((user, i) => `${user}/${newUsers[i]}`)).size]).toEqual([3, 3]);
});

test("keeps every click on its target, and a person's durations in proportion", () => {
  for (const { recording, placed } of results) expect(clicksOf(recording).places).toEqual(clicksOf(placed).places);
  for (const [first, second] of Map.groupBy(results, ({ source }) => source.user).values()) {
    const ratio = (part: "source" | "recording") => durationOf(first[part]) / durationOf(second[part]);
    expect(ratio("recording") / ratio("source")).toBeCloseTo(1, 1.5);
  }
});

test("draws from the system unless it has a seed", async () => {
  const run = async (seed?: number) => (await anonymise(model, study[0], { seed }))[0].recording;
  expect(await run(5)).toEqual(await run(5));
  const [first, second] = [await run(), await run()];
  expect(first.user).not.toBe(second.user);
  expect(first.x).not.toEqual(second.x);
});

test("a screen's size and place, a polling rate and instant taps do not show", async () => {
  const rows = Array.from({ length: 12 }, (_, click) => {
    const stroke = Array.from({ length: 50 }, (_, i) => [
      600 * click + 8 * i,
      click % 2 ? 500 - 10 * i : 10 + 10 * i,
      50 * click + i,
    ]);
    const [ms, x, y] = stroke[49];
    return [...stroke, [ms + 50, x, y, EventKind.down], [ms + 50, x, y, EventKind.up]];
  }).flat();
  const large = rows.map(([ms, x, y, event]) => [ms, 3 * x - 900, 2 * y + 40, event]);
  const [[small], [big]] = [
    await anonymise(model, recordingOf(rows), { seed: 1 }),
    await anonymise(model, recordingOf(large), { seed: 1 }),
  ];
  expect(clicksOf(big.recording).places).toEqual(clicksOf(small.recording).places);
  const { times } = clicksOf(small.recording);
  expect(times.filter((ms, i) => i % 2 === 1 && ms - times[i - 1] > 16)).toHaveLength(12);
  expect(
    [...small.recording.t.slice(0, -1)].filter((ms) => Math.abs(ms * 0.06 - Math.round(ms * 0.06)) > 0.001),
  ).toEqual([]);
});

test("any events at all come out whole and on the canvas", async () => {
  const row = fc.tuple(
    fc.constantFrom(0, 1, 16, 400, 70_000),
    fc.integer({ min: -50, max: 70_000 }),
    fc.constantFrom(0, 3, 900),
    fc.constantFrom(0, 0, 1, 2, 3),
  );
  const inputs = (await fc.sample(fc.array(row, { minLength: 1, maxLength: 12 }), { seed: 1, numRuns: 60 })).map(
    (rows, i) => {
      let ms = 0;
      return recordingOf(
        rows.map(([gap, ...rest]) => [(ms += gap), ...rest]),
        { user: `u${i % 40}`, session: `s${i}` },
      );
    },
  );
  const all = await anonymise(model, inputs, { seed: 1 });
  expect(all).toHaveLength(60);
  for (const { recording, placed } of all) {
    expect(isWellFormed(recording)).toBe(true);
    expect(clicksOf(recording).places).toEqual(clicksOf(placed).places);
  }
});

test("refuses to keep a label that is not there", async () => {
  await expect(anonymise(model, study, { keep: ["Task"] })).rejects.toThrow(/no label "Task".*task, email, phase/);
});
