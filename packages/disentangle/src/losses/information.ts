import { mlp, scaleGradient, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";

const HIDDEN_UNITS = 128;
const LOG_VARIANCE_LIMIT = 4;

/**
 * CLUB (Cheng et al. 2020), an upper bound in nats on the mutual information of the rows of `x` and `y`. A Gaussian
 * q(y | x) learns from `fit` alone, and `x` and `y` from `bound` alone, so one optimiser can minimise both.
 */
export function informationBound(weights: Weights, x: tf.Tensor, y: tf.Tensor): { bound: tf.Tensor; fit: tf.Tensor } {
  const learning = gaussian(weights, scaleGradient(x, 0), y.shape[1] as number);
  const misses = tf.mul(tf.square(tf.sub(scaleGradient(y, 0), learning.mean)), tf.exp(tf.neg(learning.logVariance)));

  const { mean, logVariance } = gaussian(
    (...request) => scaleGradient(weights(...request), 0),
    x,
    y.shape[1] as number,
  );
  const rows = y.shape[0];
  const paired = tf.square(tf.sub(y, mean));
  // The mean of (y_j − μ_i)² over all j, in closed form. Leaving out j = i scales the difference by n / (n − 1).
  const unpaired = tf.add(tf.sub(tf.mean(tf.square(y), 0), tf.mul(mean, tf.mul(tf.mean(y, 0), 2))), tf.square(mean));
  const gains = tf.mul(tf.sub(unpaired, paired), tf.exp(tf.neg(logVariance)));
  return {
    bound: tf.div(tf.sum(gains), 2 * Math.max(1, rows - 1)),
    fit: tf.mean(tf.add(misses, learning.logVariance)),
  };
}

function gaussian(weights: Weights, x: tf.Tensor, size: number): { mean: tf.Tensor; logVariance: tf.Tensor } {
  const [mean, raw] = tf.split(mlp(weights, x, [HIDDEN_UNITS, 2 * size], tf.relu), 2, 1);
  return { mean, logVariance: tf.mul(tf.tanh(tf.div(raw, LOG_VARIANCE_LIMIT)), LOG_VARIANCE_LIMIT) };
}
