import * as ev from "@dismouse/eval";
import { createRandom, InputError, rowOf, takeRows } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import answers from "./reference/answers.json" with { type: "json" };
import { problems } from "./reference/problems.ts";

const { train, test: unseen, trainSequences, testSequences } = problems;
const classifiers = {
  logistic: ev.fitLogistic,
  svm: ev.fitSvm,
  linearSvm: (x, labels, options) => ev.fitSvm(x, labels, { ...options, kernel: "linear" }),
  neighbours: ev.fitNeighbours,
  bayes: ev.fitNaiveBayes,
  forest: ev.fitForest,
  boosting: ev.fitBoostedTrees,
  kstar: ev.fitKStar,
  mlp: ev.fitMlp,
};
const regressors = {
  ridge: ev.fitRidge,
  forest: ev.fitForestRegressor,
  boosting: ev.fitBoostedRegressor,
  mlp: ev.fitMlpRegressor,
};

async function accuracy(classifier, x, labels) {
  return ev.classFigures(labels, await ev.predict(classifier, x)).accuracy;
}

describe("within 2 points of scikit-learn, Weka, hmmlearn, CRFsuite and PyTorch", () => {
  for (const target of ["labels", "pairs"]) {
    test.each(Object.keys(classifiers))(`%s on ${target}`, async (name) => {
      const classifier = await classifiers[name](train.x, train[target]);
      expect(Math.abs((await accuracy(classifier, unseen.x, unseen[target])) - answers[target][name])).toBeLessThan(
        0.02,
      );
    });
  }

  test.each(Object.keys(regressors))("%s on a number", async (name) => {
    const predicted = await (await regressors[name](train.x, train.numbers)).predict(unseen.x);
    const { r2 } = ev.scoreNumbers(unseen.numbers, predicted, unseen.labels, { resamples: 0 });
    expect(Math.abs(r2.value - answers.numbers[name])).toBeLessThan(0.02);
  });

  test.each(Object.entries({ hmm: ev.fitHmm, crf: ev.fitCrf, lstm: ev.fitLstm }))("%s", async (name, fit) => {
    const classifier = await fit(trainSequences.x, trainSequences.labels, { channels: 2 });
    const ours = await accuracy(classifier, testSequences.x, testSequences.labels);
    expect(Math.abs(ours - answers.sequences[name])).toBeLessThan(0.02);
  });
});

test("logistic regression gives scikit-learn's probabilities", async () => {
  const probabilities = await (await ev.fitLogistic(train.x, train.pairs)).probabilities(unseen.x);
  answers.logisticProbabilities.forEach((p, row) => expect(rowOf(probabilities, row)[1]).toBeCloseTo(p, 3));
});

describe.each(Object.entries(classifiers))("%s", (_, fit) => {
  test("gives probabilities on any small table, with gaps, constants and a single class", async () => {
    const cell = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(NaN, 1e12, Infinity));
    const row = fc.tuple(fc.constantFrom("a", "b", "c"), cell, cell);
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 12 }), async (rows) => {
      const x = { rows: rows.length, columns: 3, values: Float64Array.from(rows.flatMap(([, a, b]) => [a, b, 7])) };
      const probabilities = await (
        await fit(
          x,
          rows.map(([label]) => label),
          { steps: 16 },
        )
      ).probabilities(x);
      rows.forEach((_, i) => expect(rowOf(probabilities, i).reduce((a, b) => a + b)).toBeCloseTo(1, 4));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test("repeats itself, refuses tables that do not fit, and can be stopped", async () => {
    const [x, labels] = [takeRows(train.x, [...Array(40).keys()]), train.labels.slice(0, 40)];
    const [first, second] = [await fit(x, labels, { steps: 16 }), await fit(x, labels, { steps: 16 })];
    expect(await first.probabilities(x)).toEqual(await second.probabilities(x));
    await expect(first.probabilities(ev.takeColumns(x, [0, 1]))).rejects.toThrow(InputError);
    await expect(fit(x, labels.slice(1))).rejects.toThrow("40 rows but 39 labels");
    await expect(fit(x, labels, { signal: AbortSignal.abort(new Error("stopped")) })).rejects.toThrow("stopped");
  });
});

test("a forest learns from whether a value is missing", async () => {
  const random = createRandom(1);
  const labels = Array.from({ length: 600 }, (_, i) => (i % 2 ? "known" : "missing"));
  const x = {
    rows: 600,
    columns: 1,
    values: Float64Array.from(labels, (l) => (l === "known" ? random.normal() : NaN)),
  };
  expect(await accuracy(await ev.fitForest(x, labels), x, labels)).toBe(1);
});

test("the autoencoder's μ recovers what made a sequence, and its σ falls far below the prior's", async () => {
  const random = createRandom(1);
  const amplitudes = Array.from({ length: 400 }, () => random.normal());
  const values = Float64Array.from(amplitudes.flatMap((a) => Array.from({ length: 16 }, (_, t) => a * Math.sin(t))));
  const x = { rows: 400, columns: 16, values };
  const { mean, deviation } = await (await ev.fitVae(x, { channels: 1, units: 8, latent: 2, steps: 400 }))(x);
  const people = amplitudes.map(String);
  const predicted = await (await ev.fitRidge(mean, amplitudes)).predict(mean);
  expect(ev.scoreNumbers(amplitudes, predicted, people, { resamples: 0 }).r2.value).toBeGreaterThan(0.95);
  expect(Math.min(...rowOf(deviation, 0))).toBeLessThan(0.2);
});
