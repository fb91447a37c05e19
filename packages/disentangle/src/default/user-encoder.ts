import { convolve, dense, halveFrames, scope, unitLength, type Tensors, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import { delayed, lengthOf, stepsOf } from "./samples.ts";

const SAMPLES_PER_FRAME = 3;
const BLOCKS_PER_LEVEL = 2;

/**
 * A code of unit length from `x`, `y` and `held`, each `[batch, samples]`. Only the pooling looks across the window, so
 * the encoder can learn from 1 s and read 8 s, and idle time or padding hardly shifts the code.
 */
export function userEncoder(
  weights: Weights,
  inputs: Tensors,
  { channels, blocks }: ModelConfig["encoder"],
): tf.Tensor {
  const layer = (name: string): Weights => scope(weights, `user.${name}`);
  const pooled: tf.Tensor[] = [];
  let h = convolve(layer("input"), toFrames(motionPlanes(inputs)), channels);
  for (let block = 0; block < blocks; block++) {
    if (block > 0 && block % BLOCKS_PER_LEVEL === 0) h = halveFrames(h);
    h = tf.add(h, convolve(layer(`${block}`), tf.relu(h), channels, { gain: 0.7 }));
    if ((block + 1) % BLOCKS_PER_LEVEL === 0 || block === blocks - 1)
      pooled.push(gatedMean(layer(`${block}`), h, channels));
  }
  return unitLength(dense(layer("output"), tf.concat(pooled, 1), CODE_SIZE));
}

/** E_user: the code with its variation within a person made round, so that a cosine compares people fairly. */
export function whitened(weights: Weights, code: tf.Tensor): tf.Tensor {
  const centred = tf.sub(code, weights("user.centre", [CODE_SIZE]));
  return unitLength(tf.matMul(centred, weights("user.whitening", [CODE_SIZE, CODE_SIZE])));
}

/** Each trait is averaged over the frames that show it. */
function gatedMean(weights: Weights, h: tf.Tensor, units: number): tf.Tensor {
  const traits = tf.relu(dense(scope(weights, "traits"), h, units));
  const gates = tf.sigmoid(dense(scope(weights, "gates"), h, units));
  return tf.div(tf.sum(tf.mul(traits, gates), 0), tf.add(tf.sum(gates, 0), 0.01));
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
