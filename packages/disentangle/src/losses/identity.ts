import { crossEntropy, mlp, oneHot, scaleGradient, unitLength, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";

/** Who each row is, `[rows]`, among `count` people. −1 marks a row that must teach nothing about people. */
export interface People {
  person: tf.Tensor;
  count: number;
}

/** The loss of the paper's classifier (section 3.1.2): two layers, 256 hidden units, ReLU and softmax. */
export function classifierLoss(weights: Weights, code: tf.Tensor, { person, count }: People): tf.Tensor {
  return tf.mean(crossEntropy(mlp(weights, code, [256, count], tf.relu), oneHot(person, count)));
}

/** The same classifier behind a gradient reversal layer: it learns to name people, and the code to hide them. */
export function adversaryLoss(weights: Weights, code: tf.Tensor, people: People): tf.Tensor {
  return classifierLoss(weights, scaleGradient(code, -1), people);
}

/** The cosine-margin loss (Wang et al. 2018) of codes of unit length. */
export function marginLoss(
  weights: Weights,
  code: tf.Tensor,
  { person, count }: People,
  { scale = 12, margin = 0.05 } = {},
): tf.Tensor {
  const centres = unitLength(weights("centres", [count, code.shape[1] as number], { deviation: 0.1 }));
  const targets = oneHot(person, count);
  const cosines = tf.matMul(code, centres, false, true);
  return tf.mean(crossEntropy(tf.mul(tf.sub(cosines, tf.mul(targets, margin)), scale), targets));
}

/** The same code, with no gradient through the rows that must teach nothing about people. */
export function taughtByPeople(code: tf.Tensor, { person }: People): tf.Tensor {
  const teaches = tf.reshape(tf.cast(tf.greaterEqual(person, 0), "float32"), [-1, 1]);
  return tf.add(tf.mul(code, teaches), tf.mul(scaleGradient(code, 0), tf.sub(1, teaches)));
}
