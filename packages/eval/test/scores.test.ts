import * as ev from "@dismouse/eval";
import { createRandom } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import answers from "./reference/answers.json" with { type: "json" };
import { problems } from "./reference/problems.ts";

const { truth, predicted, scores } = problems.guesses;
const positive = truth.map((label) => label === "a");
const people = truth.map((_, row) => `p${row % 20}`);

test("every score is scikit-learn's, inside its interval", () => {
  const ours = {
    ...ev.scoreClasses(truth, predicted, people),
    ...ev.scoreRanking(positive, scores, people),
    ...ev.scoreNumbers(
      scores,
      positive.map((is) => 3 * Number(is)),
      people,
    ),
  };
  for (const [name, expected] of Object.entries(answers.scores)) {
    expect(ours[name].value, name).toBeCloseTo(expected, 9);
    expect(ours[name].low, name).toBeLessThan(expected);
    expect(ours[name].high, name).toBeGreaterThan(expected);
  }
  expect(ours.accuracy.chance).toBe(positive.filter(Boolean).length / truth.length);
  expect(ours.balancedAccuracy.chance).toBe(1 / 3);
  expect(ev.tuneThreshold(positive, scores)).toBe(answers.threshold);
});

test("an interval is as wide as the number of people says, however many rows each has", () => {
  const random = createRandom(1);
  const own = Array.from({ length: 100 }, () => random.normal());
  const rows = [...Array(5000).keys()];
  const { low, high } = ev.scoreMean(
    rows.map((row) => own[row % 100]),
    rows.map((row) => `p${row % 100}`),
  );
  expect((high - low) / ((2 * 1.96) / Math.sqrt(100))).toBeCloseTo(1, 0);
  expect(ev.scoreMean([1, 2], ["a", "a"])).toEqual({ value: 1.5, chance: NaN, low: NaN, high: NaN });
});

test("AUC is the share of pairs in the right order, and the EER of the reversed scores is its complement", () => {
  const side = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1 });
  const property = fc.property(side, side, (high, low) => {
    const [is, all] = [
      [...high.map(() => true), ...low.map(() => false)],
      [...high, ...low],
    ];
    const wins = high.flatMap((a) => low.map((b) => (Math.sign(a - b) + 1) / 2));
    expect(ev.auc(is, all)).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 9);
    expect(
      ev.equalErrorRate(is, all) +
        ev.equalErrorRate(
          is,
          all.map((score) => -score),
        ),
    ).toBeCloseTo(1, 9);
  });
  fc.assert(property, { seed: 1 });
});

test("lists that do not line up, and scores that are not numbers, are refused", () => {
  expect(() => ev.scoreIdentification(["a", "b"], ["a"])).toThrow("2, 1 items");
  expect(() => ev.auc([true, false], [1, NaN])).toThrow("row 2");
});

test("folds count alike, whatever their size", () => {
  const probabilities = { rows: 6, columns: 2, values: Float64Array.of(1, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0) };
  const heldOut = {
    folds: [0, 0, 1, 1, 1, 1],
    truth: [..."ababab"],
    predicted: [..."abbaba"],
    classes: ["a", "b"],
    probabilities,
  };
  expect(ev.scoreFolds(heldOut, [..."uvwxyz"])).toMatchObject({ accuracy: { value: 0.5 }, auc: { value: 0.5 } });
});
