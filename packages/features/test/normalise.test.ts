import { ecpiOf, featureTable, fitZScores } from "@dismouse/features";
import { expect, test } from "vitest";
import { through } from "./recordings.ts";

const rowsOf = (people, values) => ({
  people: [...people],
  metrics: { rows: values.length, columns: 1, values: Float64Array.from(values) },
});
const column = (table, name) => [...table.find((other) => other.name === name).values];
const stroke = (length, rest) =>
  through(
    [
      [0, 0],
      [length, 0],
    ],
    rest,
  );

test("z-scores come from each person's training rows alone", () => {
  const normalise = fitZScores(rowsOf("aaaabbbcc", [1, 2, 3, NaN, 10, 20, 30, 4, 4]));
  expect([...normalise(rowsOf("abcd", [100, 10, 5, 1])).values]).toEqual([98, -1, NaN, NaN]);
});

test("a baseline is a person's mean over the reference task", () => {
  const recordings = [
    ["a", "rest", 10],
    ["a", "rest", 20],
    ["a", "test", 50],
    ["b", "test", 7],
  ].map(([user, task, length]) => stroke(length, { user, labels: { task } }));
  const notices = [];
  const fitOn = (columns) =>
    [...column(columns, "task").entries()].filter(([, task]) => task === "rest").map(([row]) => row);
  const table = featureTable(recordings, {
    set: "dynamics",
    normalise: "baseline",
    fitOn,
    onNotice: (text) => notices.push(text),
  });
  expect(column(table, "distance_sum")).toEqual([-5, 5, 35, NaN]);
  expect(notices).toEqual([expect.stringMatching(/empty cells: b\.$/)]);
});

test("eCPI is CPI times sensitivity, as in the paper's Table 3", () => {
  expect(
    [{ cpi: 2400, sensitivity: 18 }, { cpi: 2400 }, { cpi: 1, sensitivity: 1, ecpi: 5 }].map((mouse) =>
      ecpiOf({ mouse }),
    ),
  ).toEqual([43_200, undefined, 5]);
});

test("one hand movement has one length on a common eCPI, which the training rows set", () => {
  const recordings = [
    stroke(100, { mouse: { ecpi: 10_000 } }),
    stroke(480, { mouse: { cpi: 4800, sensitivity: 10 } }),
    stroke(7),
  ];
  const lengths = (options) =>
    column(featureTable(recordings, { set: "dynamics", normalise: "ecpi", ...options }), "distance_sum");
  expect(lengths({ fitOn: () => [0] })).toEqual([100, 100, 7]);
  expect(lengths({ referenceEcpi: 24_000 })).toEqual([240, 240, 7]);
  expect(() => featureTable([stroke(7)], { set: "dynamics", normalise: "ecpi" })).toThrow(/known eCPI/);
});

test("a label does not take a measure's name", () => {
  const table = featureTable([stroke(5, { labels: { RT: "999" } })], { set: "trajectory" });
  expect([column(table, "RT"), column(table, "label_RT")]).toEqual([[10], ["999"]]);
});
