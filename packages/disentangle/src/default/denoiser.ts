import { unet, type UnetConfig } from "@dismouse/ddim";
import { scope, type Tensors, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import { CHUNK_SAMPLES } from "./strip.ts";

export const SIGMA = { least: 0.04, most: 10 };

const SAMPLES_PER_FRAME = 3;
const FRAMES = CHUNK_SAMPLES / SAMPLES_PER_FRAME;
// Gives each number of a code of unit length about unit variance.
const USER_SCALE = 8;

/** The UNet's name for a noise level. */
export function stepOf(sigma: number): number {
  return 4 * Math.log(sigma / SIGMA.least);
}

/**
 * Denoises a chunk of steps `x` `[batch, samples, 2]`. It predicts `velocity`, `(ε − σ·x_0) / √(1 + σ²)` (Salimans and
 * Ho 2022). `moving` is 1 at the samples that count; the others are neither read nor written.
 */
export function denoiseSteps(
  weights: Weights,
  { x, sigma, step, guide, user }: Tensors,
  config: UnetConfig,
): { velocity: tf.Tensor; denoised: tf.Tensor; moving: tf.Tensor } {
  const flag = tf.slice(guide, [0, 0, 0], [-1, -1, 1]);
  const moving = tf.concat([flag, flag], 2);
  const level = tf.reshape(sigma, [-1, 1, 1]);
  const shrink = tf.rsqrt(tf.add(tf.square(level), 1));
  const visible = tf.mul(x, moving);
  const scaled = tf.mul(visible, shrink);
  // The second view stays sensitive near zero, where a step rounds to no movement or to one pixel.
  const views = [scaled, tf.tanh(tf.div(visible, tf.mul(level, 3))), guide];
  const frames = tf.concat(
    views.map((view) => tf.reshape(view, [x.shape[0], FRAMES, -1])),
    2,
  );
  const output = unet(
    scope(weights, "unet"),
    { x: frames, step, condition: tf.mul(user, USER_SCALE) },
    2 * SAMPLES_PER_FRAME,
    config,
  );
  const velocity = tf.mul(tf.reshape(output, x.shape), moving);
  return { velocity, moving, denoised: tf.mul(tf.sub(scaled, tf.mul(level, velocity)), shrink) };
}
