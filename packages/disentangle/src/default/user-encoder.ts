import { convolve, dense, halveFrames, scope, unitLength, type Tensors, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import { delayed, lengthOf, stepsOf } from "./samples.ts";

const SAMPLES_PER_FRAME = 3;
const LEVELS = 3;

/**
 * E_user, of unit length, from `x`, `y` and `held`, each `[batch, samples]`. No layer but the last looks across the
 * window, so the encoder can learn from 2 s and read 8 s, and idle time or padding does not shift the code.
 */
export function userEncoder(
  weights: Weights,
  inputs: Tensors,
  { channels, blocks }: ModelConfig["encoder"],
): tf.Tensor {
  const layer = (name: string): Weights => scope(weights, `user.${name}`);
  let h = convolve(layer("input"), toFrames(motionPlanes(inputs)), channels);
  for (let block = 0, level = 0; block < blocks; block++) {
    for (; level < Math.floor((block * LEVELS) / blocks); level++) h = halveFrames(h);
    h = tf.add(h, convolve(layer(`${block}`), tf.relu(h), channels, { gain: 0.7 }));
  }
  // Each trait is averaged over the frames that show it.
  const traits = tf.relu(dense(layer("traits"), h, 2 * channels));
  const gates = tf.sigmoid(dense(layer("gates"), h, 2 * channels));
  const pooled = tf.div(tf.sum(tf.mul(traits, gates), 0), tf.add(tf.sum(gates, 0), 0.01));
  return unitLength(dense(layer("output"), pooled, CODE_SIZE));
}

/** Fine motion. Steps span two samples, so that 30 Hz polling looks like 60 Hz; in logs, a gain is only an offset. */
function motionPlanes({ x, y, held }: Tensors): tf.Tensor[] {
  const logSpeed = (length: tf.Tensor): tf.Tensor => tf.mul(tf.log1p(length), 0.5);
  const [dx, dy] = [stepsOf(x, 2), stepsOf(y, 2)];
  const [length, fineLength] = [lengthOf(dx, dy), lengthOf(stepsOf(x), stepsOf(y))];
  const [across, down] = [dx, dy].map((step) => tf.div(step, tf.maximum(length, 1e-3)));
  const turn = tf.sub(tf.mul(delayed(across, 2), down), tf.mul(delayed(down, 2), across));
  return [
    ...[logSpeed(length), tf.mul(stepsOf(logSpeed(length), 2), 3), tf.minimum(length, 1)],
    ...[tf.mul(stepsOf(logSpeed(fineLength)), 2), tf.minimum(fineLength, 1)],
    ...[across, down, tf.tanh(tf.mul(turn, 4)), tf.abs(turn)],
    ...[tf.mul(held, 2), tf.mul(stepsOf(held), 3)],
  ];
}

/** Folds planes `[batch, samples]` into `[frames, batch, channels]`. */
function toFrames(planes: tf.Tensor[]): tf.Tensor {
  const [batch, samples] = planes[0].shape;
  const stacked = tf.reshape(tf.stack(planes), [planes.length, batch, -1, SAMPLES_PER_FRAME]);
  return tf.reshape(tf.transpose(stacked, [2, 1, 0, 3]), [samples / SAMPLES_PER_FRAME, batch, -1]);
}
