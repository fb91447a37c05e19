import { normSiluConvolve, unet } from "@dismouse/ddim";
import { convolve, dense, scope, swapBatchAndFrames, type Tensors, type Weights } from "@dismouse/engine";
import { SAMPLES_PER_FRAME, WINDOW_FRAMES } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";

/** Section 3.3 from a window's samples: positions held at 20 Hz and scaled to [0, 1], `[batch, frames, 2]`. */
export function scaledPositions({ x, y, area }: Tensors): tf.Tensor {
  const atFrames = (samples: tf.Tensor): tf.Tensor =>
    tf.slice(tf.reshape(samples, [-1, WINDOW_FRAMES, SAMPLES_PER_FRAME]), [0, 0, 0], [-1, -1, 1]);
  const [origin, size] = tf.split(tf.reshape(area, [-1, 1, 4]), 2, 2);
  return tf.div(tf.sub(tf.concat([atFrames(x), atFrames(y)], 2), origin), size);
}

/** The semantic encoder of Figure 1. E_sem is split in half, into E_user and E_nonuser. */
export function semanticEncoder(
  weights: Weights,
  positions: tf.Tensor,
  { encoder, unet }: ModelConfig,
): { user: tf.Tensor; nonuser: tf.Tensor } {
  let h = convolve(scope(weights, "encoder.input"), swapBatchAndFrames(positions), encoder.channels);
  for (let block = 0; block < encoder.blocks; block++) {
    h = tf.add(h, normSiluConvolve(scope(weights, `encoder.${block}`), h, unet.groups));
  }
  const semantic = tf.mean(h, 0);
  const [user, nonuser] = tf.split(
    encoder.channels === 2 * CODE_SIZE ? semantic : dense(scope(weights, "encoder.output"), semantic, 2 * CODE_SIZE),
    2,
    1,
  );
  return { user, nonuser };
}

/** The conditional DDIM of Figure 1: ε_θ, and from it f_θ (equation 4). */
export function conditionalDdim(
  weights: Weights,
  inputs: Tensors,
  config: ModelConfig,
): { noise: tf.Tensor; denoised: tf.Tensor } {
  const { x, step, user, nonuser } = inputs;
  const sigma = tf.reshape(inputs.sigma, [-1, 1, 1]);
  const scaled = tf.mul(x, tf.rsqrt(tf.add(tf.square(sigma), 1)));
  const noise = unet(
    scope(weights, "unet"),
    { x: scaled, step, condition: tf.concat([user, nonuser], 1) },
    2,
    config.unet,
  );
  return { noise, denoised: tf.sub(x, tf.mul(sigma, noise)) };
}
