import {
  createEngine,
  createLearner,
  crossEntropy,
  DivergenceError,
  initialise,
  mlp,
  oneHot,
  withRows,
} from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { largestGap, onEveryBackEnd, wave } from "./engines.ts";

const bowl = (weights, { target }) => ({ loss: tf.mean(tf.square(tf.sub(weights("w", [2]), target))) });
const bowlOptions = {
  rowShapes: { target: [2] },
  shardRows: 1,
  parameters: { w: { shape: [2], values: Float32Array.of(1, -2) } },
};

function classifier(width) {
  const network = (weights, { x, label }) => ({
    loss: tf.mean(crossEntropy(mlp(weights, x, [width, width, 2]), oneHot(label, 2))),
  });
  const rowShapes = { x: [2], label: [] };
  const draws = wave(100_000).values();
  const x = wave(128, 7);
  const label = new Float32Array(64).map((_, i) => Number(x[2 * i] * x[2 * i + 1] > 0));
  const parameters = initialise(network, withRows(rowShapes, 16), () => 1.4 * draws.next().value);
  return { network, batch: { x, label }, options: { rowShapes, shardRows: 16, parameters } };
}

onEveryBackEnd((context) => {
  test("three clipped AdamW steps match PyTorch", async () => {
    using learner = await createLearner(context.engine, bowl, { ...bowlOptions, weightDecay: 0.1, clipNorm: 3 });
    for (const target of [
      [0, 1, 2, 3],
      [5, 0, 1, -4],
      [1, -2, 0, 0],
    ])
      await learner.step({ target: Float32Array.from(target) }, 0.1);
    // torch.optim.AdamW(lr=0.1, weight_decay=0.1) after clip_grad_norm_(3), on the same three batches.
    expect(largestGap(learner.parameters().w.values, [1.0824205, -1.715047])).toBeLessThan(1e-5);
  });

  test("a loss that is not finite stops the step and keeps the weights", async () => {
    using learner = await createLearner(context.engine, bowl, bowlOptions);
    await expect(learner.step({ target: Float32Array.of(3e38, 0) }, 0.1)).rejects.toThrow(DivergenceError);
    expect([...learner.state.weights]).toEqual([1, -2]);
  });

  test("an MLP learns exclusive or", async () => {
    const { network, batch, options } = classifier(16);
    using learner = await createLearner(context.engine, network, options);
    for (let step = 0; step < 80; step++) await learner.step(batch, 0.03);
    expect((await learner.step(batch, 0)).loss).toBeLessThan(0.1);
  });
});

test("the weights do not depend on the number of threads", async () => {
  const results = [];
  for (const threads of [1, 3]) {
    const { network, batch, options } = classifier(256);
    await using engine = await createEngine({ device: "cpu", threads });
    using learner = await createLearner(engine, network, options);
    for (let step = 0; step < 400; step++) await learner.step(batch, 0.001);
    results.push(learner.state.weights);
  }
  expect(largestGap(...results)).toBe(0);
});

test.skipIf(process.env.DISMOUSE_TEST_CUDA).each(["compiled", "training"])(
  "an absent CUDA device is an error when %s",
  async (mode) => {
    await expect(createEngine({ device: "cuda", mode })).rejects.toThrow(/Install .*CUDA.*--device cpu/);
  },
);
