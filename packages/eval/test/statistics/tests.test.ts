import * as statistics from "@dismouse/eval/statistics";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import reference from "./answers.json" with { type: "json" };

const {
  benjaminiHochberg,
  friedman,
  holm,
  kruskalWallis,
  mannWhitney,
  pairedT,
  postHoc,
  shapiroWilk,
  welchT,
  wilcoxon,
} = statistics;

describe("SciPy's statistic and p, with and without ties", () => {
  test.each([
    ["shapiroWilk", ([a]) => shapiroWilk(a), 1e-5],
    ["friedman", friedman, 1e-10],
    ["kruskalWallis", ([a, b, c]) => kruskalWallis([a, b, c.slice(1)]), 1e-10],
    ["mannWhitney", ([a, b, c]) => mannWhitney(a, [...b, ...c]), 1e-10],
    ["wilcoxon", ([a, b]) => wilcoxon(a, b), 1e-10],
    ["pairedT", ([a, b]) => pairedT(a, b), 1e-10],
    ["welchT", ([a, b, c]) => welchT(a, [...b, ...c]), 1e-8],
  ])("%s", (name, run, tolerance) => {
    for (const { samples, answers } of reference.cases) {
      const { statistic, p } = run(samples);
      const [expected, expectedP] = answers[name];
      expect(Math.abs(statistic - expected), `n = ${samples[0].length}`).toBeLessThanOrEqual(
        tolerance * Math.abs(expected) + 1e-13,
      );
      expect(Math.abs(p - expectedP), `n = ${samples[0].length}`).toBeLessThanOrEqual(
        tolerance * expectedP + (name === "shapiroWilk" ? 1e-12 : 0),
      );
    }
  });
});

test("Benjamini–Hochberg is SciPy's", () => {
  expect(benjaminiHochberg(reference.p)).toEqual(reference.bh.map((p) => expect.closeTo(p, 12)));
});

test("Holm multiplies by the tests left, never falls, and passes over undefined tests", () => {
  expect(holm([0.04, NaN, 0.01, 0.03, 0.6])).toEqual([0.09, NaN, 0.04, 0.09, 0.6]);
  expect(holm([])).toEqual([]);
});

test("effect sizes have their closed forms", () => {
  const rising = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
    [9, 10, 11, 12],
  ];
  expect(friedman(rising).effectSize).toBe(1);
  expect(kruskalWallis(rising).effectSize).toBeCloseTo((128 / 13 - 2) / 9, 12);
  expect(mannWhitney(rising[0], rising[1]).effectSize).toBeCloseTo(-7.5 / Math.sqrt(12 * 8), 12);
  expect(pairedT([2, 4, 6], [1, 2, 3]).effectSize).toBeCloseTo(2, 12);
});

test("post-hoc tests cover each pair once", () => {
  const base = [1, 2, 3, 4, 5, 6, 7];
  const pairs = postHoc([base, base.map((v) => 2 * v), base.map((v) => 3 * v)], wilcoxon);
  expect(pairs.map(({ first, second, p, pAdjusted }) => [first, second, p, pAdjusted])).toEqual(
    [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map((pair) => [...pair, 2 / 128, 6 / 128]),
  );
});

test("a constant has no test", () => {
  const same = [2, 2, 2, 2];
  const results = [friedman([same, same, same]), kruskalWallis([same, same, same]), shapiroWilk(same)];
  results.push(...[mannWhitney, wilcoxon, pairedT, welchT].map((run) => run(same, same)));
  expect(results.map(({ p }) => p)).toEqual(new Array(7).fill(NaN));
});

test("p does not depend on which sample comes first", () => {
  const pairs = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 2, maxLength: 20 });
  fc.assert(
    fc.property(pairs, (rows) => {
      const [a, b] = [0, 1].map((side) => rows.map((row) => row[side]));
      for (const run of [mannWhitney, wilcoxon, pairedT, welchT]) expect(run(a, b).p).toBe(run(b, a).p);
    }),
    { seed: 1 },
  );
});
