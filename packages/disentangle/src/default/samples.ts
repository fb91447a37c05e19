// Small operations on planes of samples, `[batch, samples]`.
import * as tf from "@tensorflow/tfjs-core";

/** The same values `lag` samples later; the first is held before the start. */
export function delayed(plane: tf.Tensor, lag: number): tf.Tensor {
  const first = tf.tile(tf.slice(plane, [0, 0], [-1, 1]), [1, lag]);
  return tf.concat([first, tf.slice(plane, [0, 0], [-1, (plane.shape[1] as number) - lag])], 1);
}

/** The change over the last `lag` samples. */
export function stepsOf(plane: tf.Tensor, lag = 1): tf.Tensor {
  return tf.sub(plane, delayed(plane, lag));
}

export function lengthOf(dx: tf.Tensor, dy: tf.Tensor): tf.Tensor {
  return tf.sqrt(tf.add(tf.square(dx), tf.square(dy)));
}
