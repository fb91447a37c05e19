import { convolve, dense, doubleFrames, groupNorm, halveFrames, scope, silu } from "@dismouse/engine";
import { swapBatchAndFrames, type Network, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";

export { fitNetwork, runNetwork } from "./fit.ts";

/** A function of rows with weights. */
export type Forward = (weights: Weights, x: tf.Tensor) => tf.Tensor;

/** One hidden layer of ReLUs, with Glorot's starting weights. */
export function perceptron(units: number, outputs: number): Forward {
  const layer = (weights: Weights, x: tf.Tensor, width: number): tf.Tensor => {
    const inputs = x.size / x.shape[0];
    return dense(weights, x, width, { gain: Math.sqrt((2 * inputs) / (inputs + width)) });
  };
  return (weights, x) => layer(scope(weights, "out"), tf.relu(layer(scope(weights, "hidden"), x, units)), outputs);
}

/** An LSTM over rows of `[steps, channels]`, read out after the last step. */
export function lstm(channels: number, units: number, outputs: number): Forward {
  return (weights, x) => {
    const [rows] = x.shape;
    let [hidden, cell] = [tf.zeros([rows, units]), tf.zeros([rows, units])];
    for (const input of tf.unstack(tf.reshape(x, [rows, -1, channels]), 1)) {
      const gates = dense(scope(weights, "gates"), tf.concat([input, hidden], 1), 4 * units);
      const [write, keep, read, candidate] = tf.split(gates, 4, 1);
      cell = tf.add(tf.mul(tf.sigmoid(keep), cell), tf.mul(tf.sigmoid(write), tf.tanh(candidate)));
      hidden = tf.mul(tf.sigmoid(read), tf.tanh(cell));
    }
    return dense(scope(weights, "out"), hidden, outputs);
  };
}

/** The mean cross-entropy of a function's logits for `x` against the probabilities `y`. */
export function classLoss(forward: Forward): Network {
  return (weights, { x, y }) => ({ loss: tf.div(tf.sum(tf.mul(y, tf.logSoftmax(forward(weights, x)))), -x.shape[0]) });
}

/** Half the mean squared error of a function of `x` against `y`. */
export function numberLoss(forward: Forward): Network {
  return (weights, { x, y }) => ({ loss: tf.mul(tf.mean(tf.square(tf.sub(forward(weights, x), y))), 0.5) });
}

/** How many times the autoencoder halves a sequence. */
export const VAE_LEVELS = 3;
// The decoder's deviation, in deviations of the data. It sets how much detail is worth a bit of the code.
const VAE_NOISE = 0.1;

/** A variational autoencoder of DisMouse's encoder block. `encode` gives μ and then log σ. */
export function autoencoder(channels: number, width: number, latent: number): { encode: Forward; loss: Network } {
  const block = (weights: Weights, h: tf.Tensor): tf.Tensor =>
    tf.add(h, convolve(scope(weights, "conv"), silu(groupNorm(scope(weights, "norm"), h, 1)), width, { gain: 0.5 }));
  const flatten = (h: tf.Tensor): tf.Tensor => tf.reshape(swapBatchAndFrames(h), [h.shape[1] as number, -1]);
  const encode: Forward = (weights, x) => {
    let h = convolve(scope(weights, "in"), swapBatchAndFrames(tf.reshape(x, [x.shape[0], -1, channels])), width);
    for (let level = 0; level < VAE_LEVELS; level++) h = halveFrames(block(scope(weights, `down${level}`), h));
    return dense(scope(weights, "code"), flatten(h), 2 * latent, { gain: 0.1 });
  };
  const loss: Network = (weights, { x, noise }) => {
    const [rows, columns] = x.shape;
    const [mean, logDeviation] = tf.split(encode(weights, x), 2, 1);
    const deviation = tf.exp(logDeviation);
    const code = tf.add(mean, tf.mul(deviation, noise));
    const coarse = dense(scope(weights, "seed"), code, (columns / channels / 2 ** VAE_LEVELS) * width);
    let h = swapBatchAndFrames(tf.reshape(coarse, [rows, -1, width]));
    for (let level = 0; level < VAE_LEVELS; level++) h = block(scope(weights, `up${level}`), doubleFrames(h));
    const rebuilt = flatten(convolve(scope(weights, "out"), h, channels, { gain: 0.1 }));
    const misfit = tf.div(tf.sum(tf.square(tf.sub(rebuilt, x))), 2 * VAE_NOISE ** 2);
    const divergence = tf.sum(tf.sub(tf.mul(tf.add(tf.square(mean), tf.square(deviation)), 0.5), logDeviation));
    return { loss: tf.div(tf.add(misfit, divergence), rows * columns) };
  };
  return { encode, loss };
}
