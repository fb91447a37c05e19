import { sizeOf, withGradient } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import { largestGap, onEveryBackEnd, wave } from "./engines.ts";

tf.env().set("IS_TEST", true);

const shape = [6, 3, 4];
const positive = (x) => tf.add(tf.square(x), 0.5);
const CASES = {
  arithmetic: (x) => tf.div(tf.sub(tf.mul(x, tf.neg(x)), 2), positive(x)),
  transcendental: (x) =>
    tf.addN([tf.exp(x), tf.tanh(x), tf.sigmoid(x), tf.softplus(x), tf.sin(x), tf.cos(x), tf.asinh(x)]),
  roots: (x) => tf.addN([tf.sqrt, tf.rsqrt, tf.log, tf.log1p, tf.reciprocal].map((op) => op(positive(x)))),
  kinks: (x) => tf.addN([tf.relu(x), tf.abs(x), tf.clipByValue(x, -0.3, 0.4), tf.maximum(x, 0.1), tf.minimum(x, 0.2)]),
  where: (x) => tf.where(tf.greaterEqual(x, 0), tf.square(x), tf.mul(x, 3)),
  "leading sums": (x) => tf.add(tf.sum(x, 0), tf.mean(x, [0, 1])),
  "other reductions": (x) => tf.addN([tf.sum(x, -1), tf.mean(x, 2), tf.max(x, 2), tf.min(x, -1)]),
  softmax: (x) => tf.add(tf.softmax(x), tf.logSoftmax(x)),
  cumsum: (x) => tf.add(tf.cumsum(x, 2), tf.cumsum(x, 2, true, true)),
  matMul: (x) => tf.matMul(tf.matMul(x, x, false, true), x, true),
  transpose: (x) => tf.reshape(tf.transpose(x, [2, 0, 1]), [-1, 3]),
  "slice and pad": (x) =>
    tf.pad(
      tf.slice(x, [1, 0, 1], [3, -1, 2]),
      [
        [1, 0],
        [0, 0],
        [2, 1],
      ],
      7,
    ),
  "split into more parts than a shader has buffers": (x) => tf.concat(tf.split(tf.reshape(x, [-1]), x.size).reverse()),
  "split and concat": (x) => tf.concat(tf.split(x, [1, 3], -1).reverse(), -1),
  "stack and unstack": (x) => tf.stack(tf.unstack(x, 1).reverse(), 2),
  tile: (x) => tf.tile(tf.expandDims(x, 0), [2, 1, 1, 2]),
  convolution: (x) => tf.conv2d(tf.reshape(x, [1, ...shape]), tf.reshape(x, [3, 1, 4, 6]), 1, "same"),
  // Large enough for Winograd's algorithm, with a last tile that is not full.
  "wide convolution": (x) => {
    const spread = (size, seed) =>
      tf.mul(tf.tile(tf.reshape(x, [-1]), [size / x.size]), tf.mul(tf.tensor(wave(size, seed)), 0.2));
    return tf.conv2d(
      tf.reshape(spread(18 * 16 * 36, 3), [1, 18, 16, 36]),
      tf.reshape(spread(3 * 36 * 32, 4), [3, 1, 36, 32]),
      1,
      "same",
    );
  },
};

// The reference is TensorFlow.js's plain JavaScript back end, which shares no kernel with the engines.
onEveryBackEnd((context) => {
  test.each(Object.entries(CASES))("%s and its gradient match plain JavaScript", async (_, op) => {
    const values = wave(sizeOf(shape));
    const weigh = (y) => tf.sum(tf.mul(y, tf.tensor(wave(y.size, 2), y.shape)));
    const network = (weights) => {
      const y = op(weights("x", shape));
      return { y, loss: weigh(y) };
    };
    const fn = await withGradient(network, { x: { shape, values } });
    using program = context.engine.compile(fn, { weights: [values.length] });
    const [{ y, gradient }] = await program.run([{ weights: values }]);

    await tf.setBackend("cpu");
    const x = tf.tensor(values, shape);
    expect(largestGap(y, op(x).dataSync())).toBeLessThan(1e-4);
    expect(
      largestGap(
        gradient,
        tf
          .grad((input) => weigh(op(input)))(x)
          .dataSync(),
      ),
    ).toBeLessThan(1e-4);
  });
});
