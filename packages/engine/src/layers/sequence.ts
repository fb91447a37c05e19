// Sequences are [frames, batch, channels]. With frames first, shifts in time and per-window scales touch long runs.
import * as tf from "@tensorflow/tfjs-core";
import type { Weights } from "../learning/weights.ts";
import { addBias, type LayerOptions } from "./basic.ts";

/** A scale and a shift, each `[batch, channels]`. */
export interface Modulation {
  scale: tf.Tensor;
  shift: tf.Tensor;
}

/** Swaps `[batch, frames, channels]` and `[frames, batch, channels]`. */
export function swapBatchAndFrames(x: tf.Tensor): tf.Tensor {
  return tf.transpose(x, [1, 0, 2]);
}

/** A convolution over the frames of `[frames, batch, channels]`: kernel 3, stride 1, padding 1. */
export function convolve(weights: Weights, x: tf.Tensor, channels: number, options: LayerOptions = {}): tf.Tensor {
  const { gain = 1, bias = true } = options;
  const [frames, batch, inputs] = x.shape;
  const filter = weights("weight", [3, 1, inputs, channels], { deviation: gain / Math.sqrt(3 * inputs) });
  const image = tf.reshape<tf.Rank.R4>(x, [1, frames, batch, inputs]);
  const result = tf.reshape(tf.conv2d(image, filter as tf.Tensor4D, 1, "same"), [frames, batch, channels]);
  return bias ? addBias(weights, result) : result;
}

/** Group normalisation (Wu and He 2018) of `[frames, batch, channels]`, and then the modulation, in one pass. */
export function groupNorm(weights: Weights, x: tf.Tensor, groups: number, modulation?: Modulation): tf.Tensor {
  const [frames, batch, channels] = x.shape;
  const grouped = [batch, groups, channels / groups];
  const sums = tf.reshape(sumsOverFrames(x), [2, ...grouped]);
  const [mean, meanSquare] = tf.unstack(tf.mul(tf.sum(sums, 3, true), 1 / (frames * grouped[2])));
  const precision = tf.rsqrt(tf.add(tf.relu(tf.sub(meanSquare, tf.square(mean))), 1e-5));
  const gain = tf.mul(precision, tf.reshape(weights("weight", [channels], { mean: 1 }), grouped.slice(1)));
  const scale = tf.reshape(gain, [batch, channels]);
  const shift = tf.sub(weights("bias", [channels]), tf.reshape(tf.mul(gain, mean), [batch, channels]));
  if (!modulation) return tf.add(tf.mul(x, scale), shift);
  return tf.add(tf.mul(x, tf.mul(scale, modulation.scale)), tf.add(tf.mul(shift, modulation.scale), modulation.shift));
}

/** Averages pairs of frames. */
export function halveFrames(x: tf.Tensor): tf.Tensor {
  const [even, odd] = tf.unstack(tf.reshape(x, [x.shape[0] / 2, 2, -1]), 1);
  return tf.reshape(tf.mul(tf.add(even, odd), 0.5), x.shape.with(0, x.shape[0] / 2));
}

/** Repeats each frame. */
export function doubleFrames(x: tf.Tensor): tf.Tensor {
  return tf.reshape(tf.stack([x, x], 1), x.shape.with(0, x.shape[0] * 2));
}

/** The sum and the sum of squares, `[2, batch, channels]`, with a gradient of two passes. */
function sumsOverFrames(x: tf.Tensor): tf.Tensor {
  return tf.customGrad((input, save) => {
    const values = input as tf.Tensor;
    (save as tf.GradSaveFunc)([values]);
    const gradFunc = (dy: tf.Tensor, [saved]: tf.Tensor[]): tf.Tensor => {
      const [ofSum, ofSquares] = tf.unstack(dy);
      return tf.add(tf.mul(saved, tf.mul(ofSquares, 2)), ofSum);
    };
    return { value: tf.stack([tf.sum(values, 0), tf.sum(tf.square(values), 0)]), gradFunc };
  })(x);
}
