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

/**
 * Group normalisation (Wu and He 2018) of `[frames, batch, channels]`, and then the modulation, in one pass. With 0
 * groups it only modulates.
 */
export function groupNorm(weights: Weights, x: tf.Tensor, groups: number, modulation?: Modulation): tf.Tensor {
  if (groups === 0) return modulation ? tf.add(tf.mul(x, modulation.scale), modulation.shift) : x;
  const [frames, , channels] = x.shape;
  const [mean, meanSquare] = tf.split(tf.matMul(sumsOverFrames(x), groupAverager(frames, channels, groups)), 2);
  const deviation = tf.sqrt(tf.add(tf.relu(tf.sub(meanSquare, tf.square(mean))), 1e-5));
  const scale = tf.div(weights("weight", [channels], { mean: 1 }), deviation);
  const shift = tf.sub(weights("bias", [channels]), tf.mul(scale, mean));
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

/** The sum and the sum of squares, `[2 · batch, channels]`, with a gradient of two passes. */
function sumsOverFrames(x: tf.Tensor): tf.Tensor {
  return tf.customGrad((input, save) => {
    const values = input as tf.Tensor;
    (save as tf.GradSaveFunc)([values]);
    const gradFunc = (dy: tf.Tensor, [saved]: tf.Tensor[]): tf.Tensor => {
      const [ofSum, ofSquares] = tf.split(dy, 2);
      return tf.add(tf.mul(saved, tf.mul(ofSquares, 2)), ofSum);
    };
    return { value: tf.concat([tf.sum(values, 0), tf.sum(tf.square(values), 0)]), gradFunc };
  })(x);
}

/** Turns each channel's sum into its group's mean. One product takes fewer nodes than reshaping and broadcasting. */
function groupAverager(frames: number, channels: number, groups: number): tf.Tensor {
  const size = channels / groups;
  const values = new Float32Array(channels * channels);
  for (let channel = 0; channel < channels; channel++) {
    const first = channel * channels + channel - (channel % size);
    values.fill(1 / (frames * size), first, first + size);
  }
  return tf.tensor(values, [channels, channels]);
}
