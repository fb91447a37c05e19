import * as ev from "@dismouse/eval";
import { createRandom } from "@dismouse/preprocess";
import { expect, test } from "vitest";
import answers from "./reference/answers.json" with { type: "json" };
import { problems } from "./reference/problems.ts";

const { train, test: unseen } = problems;

test("Yeo–Johnson is scikit-learn's", () => {
  const { values } = ev.fitYeoJohnson(train.x)(unseen.x);
  answers.yeoJohnson.forEach((expected, i) => expect(values[i]).toBeCloseTo(expected, 3));
});

test("selection keeps the columns that scikit-learn and SciPy keep", async () => {
  expect(await ev.selectByL1(train.x, train.labels)).toEqual(answers.selected.l1);
  expect(await ev.selectByTrees(train.x, train.labels)).toEqual(answers.selected.trees);
  expect(ev.selectByMannWhitney(train.x, train.pairs, { count: 3 })).toEqual(answers.selected.mannWhitney);
});

test("selecting inside each fold finds nothing in noise, where selecting beforehand finds a lot", async () => {
  const random = createRandom(1);
  const x = { rows: 200, columns: 1000, values: new Float64Array(200_000).map(() => random.normal()) };
  const people = Array.from({ length: 200 }, (_, row) => `p${row}`);
  const labels = people.map((_, row) => "ab"[row % 2]);
  const accuracy = async (table, learner) => {
    const { truth, predicted } = await ev.crossValidate(table, labels, ev.splitByPerson(people, { labels }), {
      learner,
    });
    return ev.classFigures(truth, predicted).accuracy;
  };
  expect(await accuracy(ev.takeColumns(x, ev.selectByMannWhitney(x, labels)), ev.fitLogistic)).toBeGreaterThan(0.7);
  expect(await accuracy(x, ev.withSelection(ev.fitLogistic, ev.selectByMannWhitney))).toBeLessThan(0.6);
});

test("random search tries each setting once and returns the best", async () => {
  const split = ev.splitByPerson(
    train.labels.map((_, row) => `p${row % 9}`),
    { folds: 2 },
  );
  const tried = [];
  const learner = (x, labels, options) => (tried.push(options.k), ev.fitNeighbours(x, labels, options));
  const { settings } = await ev.randomSearch(train.x, train.labels, split, { learner, space: { k: [400, 9, 300] } });
  expect(settings).toEqual({ k: 9 });
  expect(tried).toHaveLength(6);
});

test("even odds undo a rare class's handicap", async () => {
  const x = { rows: 10, columns: 1, values: new Float64Array(10) };
  const labels = [..."aaaaaaaabb"];
  const firstRow = async (learner) => [...(await (await learner(x, labels)).probabilities(x)).values.slice(0, 2)];
  expect(await firstRow(ev.fitLogistic)).toEqual([expect.closeTo(0.8, 3), expect.closeTo(0.2, 3)]);
  expect(await firstRow(ev.withEvenOdds(ev.fitLogistic))).toEqual([expect.closeTo(0.5, 3), expect.closeTo(0.5, 3)]);
});

test("a column that was zero up to rounding cannot swamp a new row", () => {
  const column = (...values) => ({ rows: values.length, columns: 1, values: Float64Array.from(values) });
  expect([...ev.fitStandardiser(column(-1e-17, 1e-17))(column(1e-17, 0.5, NaN)).values]).toEqual([1, 10, 0]);
});
