import * as tf from "@tensorflow/tfjs-core";
import { scope, type Weights } from "../learning/weights.ts";

/** Settings of {@link dense} and {@link convolve}. */
export interface LayerOptions {
  /** Multiplies the starting weights, whose variance is 1 over the number of inputs. 0 starts a layer at zero. */
  gain?: number;
  /** Default true. */
  bias?: boolean;
}

/** A fully connected layer on the last axis. */
export function dense(weights: Weights, x: tf.Tensor, units: number, options: LayerOptions = {}): tf.Tensor {
  const { gain = 1, bias = true } = options;
  const inputs = x.shape[x.rank - 1];
  const kernel = weights("weight", [inputs, units], { deviation: gain / Math.sqrt(inputs) });
  const product = tf.reshape(tf.matMul(tf.reshape(x, [-1, inputs]), kernel), x.shape.with(-1, units));
  return bias ? addBias(weights, product) : product;
}

/** Dense layers of the given widths, with an activation between them and none at the end. */
export function mlp(
  weights: Weights,
  x: tf.Tensor,
  widths: readonly number[],
  activation: (x: tf.Tensor) => tf.Tensor = silu,
): tf.Tensor {
  return widths.reduce((h, units, i) => dense(scope(weights, `${i}`), i === 0 ? h : activation(h), units), x);
}

/** `x · sigmoid(x)`. */
export function silu(x: tf.Tensor): tf.Tensor {
  return tf.customGrad((input, save) => {
    const z = input as tf.Tensor;
    const gate = tf.sigmoid(z);
    const value = tf.mul(z, gate);
    (save as tf.GradSaveFunc)([gate, value]);
    // The slope s + y(1 − s), in fewer passes than autodiff takes.
    const gradFunc = (dy: tf.Tensor, [s, y]: tf.Tensor[]): tf.Tensor => tf.mul(dy, tf.add(tf.sub(s, tf.mul(y, s)), y));
    return { value, gradFunc };
  })(x);
}

/** The same values, with their gradient multiplied by `factor`: 0 stops it, and a negative factor reverses it. */
export function scaleGradient(x: tf.Tensor, factor: number): tf.Tensor {
  return tf.customGrad((input) => ({
    // Without the copy, TensorFlow.js takes the output for the input and loses the gradient.
    value: tf.clone(input as tf.Tensor),
    gradFunc: (dy: tf.Tensor) => tf.mul(dy, factor),
  }))(x);
}

/** Rows of unit length. */
export function unitLength(x: tf.Tensor): tf.Tensor {
  return tf.mul(x, tf.rsqrt(tf.add(tf.sum(tf.square(x), -1, true), 1e-12)));
}

/** The cross-entropy of each row of logits `[rows, classes]` against probabilities of the same shape. */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return tf.neg(tf.sum(tf.mul(targets, tf.logSoftmax(logits)), -1));
}

/** Rows of 0 and 1 from class numbers `[rows]`. A number outside the classes gives a row of zeros. */
export function oneHot(labels: tf.Tensor, classes: number): tf.Tensor {
  const numbers = tf.tensor(Float32Array.from({ length: classes }, (_, i) => i));
  return tf.cast(tf.equal(tf.reshape(labels, [-1, 1]), numbers), "float32");
}

/** Adds a learned number to each channel of the last axis. */
export function addBias(weights: Weights, x: tf.Tensor): tf.Tensor {
  const bias = weights("bias", x.shape.slice(-1));
  // Broadcasting is much faster over long runs, so spread the bias over a whole frame first.
  return tf.add(x, x.rank === 3 ? tf.add(tf.zeros(x.shape.slice(1)), bias) : bias);
}
