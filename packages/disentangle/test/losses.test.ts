import {
  adversaryLoss,
  classifierLoss,
  informationBound,
  marginLoss,
  taughtByPeople,
} from "@dismouse/disentangle/train";
import {
  createEngine,
  createLearner,
  flatten,
  initialise,
  scope,
  unflatten,
  withGradient,
  withRows,
} from "@dismouse/engine";
import { createRandom } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { afterAll, expect, test } from "vitest";

const engine = await createEngine({ threads: 1 });
afterAll(() => engine.dispose());

async function gradientsOf(loss) {
  const network = (weights) => ({ loss: loss(scope(weights, "head"), weights("code", [3, 4], { deviation: 1 })) });
  const parameters = initialise(network, {}, createRandom(1).normal);
  const weights = flatten(parameters);
  using program = engine.compile(await withGradient(network, parameters), { weights: [weights.length] });
  const [{ gradient }] = await program.run([{ weights }]);
  return unflatten(gradient, parameters);
}

const people = (...person) => ({ person: tf.tensor(person), count: 2 });

test("gradient reversal flips the code's gradient and leaves the classifier's alone", async () => {
  const plain = await gradientsOf((weights, code) => classifierLoss(weights, code, people(0, 1, 0)));
  const reversed = await gradientsOf((weights, code) => adversaryLoss(weights, code, people(0, 1, 0)));
  expect(plain.code.values.every((value) => value !== 0)).toBe(true);
  expect(reversed.code.values).toEqual(plain.code.values.map((value) => -value));
  expect(reversed["head.0.weight"]).toEqual(plain["head.0.weight"]);
});

test("an unlabelled row sends E_user no gradient", async () => {
  const { code } = await gradientsOf((weights, values) => {
    const taught = taughtByPeople(values, people(0, -1, 1));
    return tf.add(tf.sum(tf.square(taught)), marginLoss(weights, values, people(0, -1, 1)));
  });
  expect([...code.values].map((value) => value !== 0)).toEqual(
    [true, false, true].flatMap((teaches) => Array(4).fill(teaches)),
  );
});

// With the true q(y | x), CLUB is ρ² / (1 − ρ²) a dimension, above the information −log(1 − ρ²) / 2.
test.each([0, 0.5, 0.8])("the information bound tracks Gaussians with correlation %s", async (rho) => {
  const random = createRandom(2);
  const [rows, size] = [512, 2];
  const network = (weights, { x, y }) => {
    const { bound, fit } = informationBound(weights, x, y);
    return { bound, loss: fit };
  };
  const rowShapes = { x: [size], y: [size] };
  const parameters = initialise(network, withRows(rowShapes, rows), random.normal);
  using learner = await createLearner(engine, network, { rowShapes, shardRows: rows, parameters });
  let bound = 0;
  for (let step = 0; step < 400; step++) {
    const x = new Float32Array(rows * size).map(random.normal);
    const y = x.map((value) => rho * value + Math.sqrt(1 - rho ** 2) * random.normal());
    const result = await learner.step({ x, y }, 0.005 * (1 - step / 400));
    if (step >= 350) bound += result.bound / 50;
  }
  const expected = (size * rho ** 2) / (1 - rho ** 2);
  expect(Math.abs(bound - expected)).toBeLessThan(0.02 + 0.08 * expected);
  expect(bound).toBeGreaterThan((-size * Math.log(1 - rho ** 2)) / 2 - 0.01);
});

test("the bound teaches the codes, and not its own estimator", async () => {
  const gradients = await gradientsOf((weights, code) => informationBound(weights, code, tf.sin(code)).bound);
  expect(gradients.code.values.some((value) => value !== 0)).toBe(true);
  expect(gradients["head.0.weight"].values.every((value) => value === 0)).toBe(true);
});
