import type { Tensors } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";

// Adam cancels a constant weight on a loss whose parameters no other loss shares; a small one keeps it out of clipping.
const ESTIMATOR_WEIGHT = 0.01;

/** The terms, and `loss`: their weighted sum, plus the fit of the information bound's estimator. */
export function weightedSum(terms: Tensors, weights: Record<string, number>, estimatorFit: tf.Tensor): Tensors {
  const weighted = Object.entries(terms)
    .filter(([name]) => weights[name] > 0)
    .map(([name, term]) => tf.mul(term, weights[name]));
  return { ...terms, loss: tf.addN([...weighted, tf.mul(estimatorFit, ESTIMATOR_WEIGHT)]) };
}
