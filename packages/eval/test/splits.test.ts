import * as ev from "@dismouse/eval";
import { createRandom } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";

// Overlapping windows of random walks. People do not differ, so any score above chance is a leak.
function overlappingWindows() {
  const random = createRandom(1);
  const [people, recordings, startMs, values] = [[], [], [], []];
  for (let recording = 0; recording < 16; recording++) {
    const seconds = Array.from({ length: 87 }, () => Array.from({ length: 10 }, () => random.normal()));
    for (let start = 0; start < 80; start++) {
      people.push(`p${recording % 8}`);
      recordings.push(`r${recording}`);
      startMs.push(1000 * start);
      for (let c = 0; c < 10; c++) values.push(seconds.slice(start, start + 8).reduce((sum, row) => sum + row[c], 0));
    }
  }
  return { people, recordings, startMs, x: { rows: people.length, columns: 10, values: Float64Array.from(values) } };
}

test("the paper's random split inflates a score, and the others do not", async () => {
  const { people, recordings, startMs, x } = overlappingWindows();
  const identified = async (split) => {
    const { truth, predicted } = await ev.crossValidate(x, people, split, { learner: ev.fitNeighbours });
    return { leaky: split.leaky, inflated: ev.scoreIdentification(truth, predicted).low > 1 / 8 };
  };
  expect(await identified(ev.splitAtRandom(people))).toEqual({ leaky: true, inflated: true });
  expect(await identified(ev.splitByRecording(people, recordings))).toEqual({ leaky: false, inflated: false });
  expect(await identified(ev.splitByTime(recordings, startMs))).toEqual({ leaky: false, inflated: false });
});

const rows = fc.array(fc.tuple(fc.constantFrom(..."abcdefg"), fc.constantFrom(..."xyz"), fc.nat(90)), {
  maxLength: 60,
});

test("no split puts a person, a recording or neighbouring seconds on both sides", () => {
  const property = fc.property(rows, fc.nat(), (drawn, seed) => {
    const all = [...drawn, ["a", "x", 0], ["a", "x", 90], ["a", "y", 0], ["b", "x", 0]];
    const [people, sessions] = [all.map((row) => row[0]), all.map((row) => row[1])];
    const [recordings, startMs] = [all.map((row) => row[0] + row[1]), all.map((row) => 1000 * row[2])];
    const expectApart = ({ folds }, apart) => {
      expect(folds.every(({ train, test }) => test.every((i) => train.every((j) => apart(i, j))))).toBe(true);
      expect(folds.every(({ train, test }) => train.length > 0 && test.length > 0)).toBe(true);
    };
    const byPerson = ev.splitByPerson(people, { seed, labels: sessions });
    expectApart(byPerson, (i, j) => people[i] !== people[j]);
    expect(byPerson.folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...all.keys()]);
    const byRecording = ev.splitByRecording(people, sessions, { seed });
    expectApart(byRecording, (i, j) => recordings[i] !== recordings[j]);
    for (const { train, test } of byRecording.folds) {
      expect(new Set(ev.pick(people, test)).isSubsetOf(new Set(ev.pick(people, train)))).toBe(true);
    }
    expectApart(
      ev.splitByTime(recordings, startMs),
      (i, j) => recordings[i] !== recordings[j] || Math.abs(startMs[i] - startMs[j]) >= 16_000,
    );
  });
  fc.assert(property, { seed: 1 });
});

test("holding out keeps people apart too", () => {
  const split = ev.holdOut(ev.splitByPerson(["a", "a", "b", "b"]), [false, true, false, true]);
  expect(split.folds).toEqual(
    expect.arrayContaining([
      { train: [0], test: [2, 3] },
      { train: [2], test: [0, 1] },
    ]),
  );
});

test("too little data gets a message that says what is needed", () => {
  expect(() => ev.splitByPerson(["a", "a"])).toThrow("needs 2 or more");
  expect(() => ev.splitByRecording(["a", "b"], ["x", "y"])).toThrow("2 or more of a person");
  expect(() => ev.splitByTime(["x", "x"], [0, 1000])).toThrow("long enough");
});
