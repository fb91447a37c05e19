import { rowOf, type Matrix } from "@dismouse/preprocess";
import { CholeskyDecomposition, Matrix as Dense } from "ml-matrix";
import { encodeLabels } from "../tables.ts";
import { fitStandardiser } from "../transforms/standardise.ts";
import { addAffineGradient, affine } from "./affine.ts";
import { checkExamples, checkpoint, deferred, softmax, softmaxRows } from "./learner.ts";
import type { Classifier, FitOptions, Regressor } from "./learner.ts";
import { minimise, type Objective } from "./minimise.ts";
import { fitTargetScale } from "./target-scale.ts";

/** Settings of {@link fitLogistic}. */
export interface LogisticOptions extends FitOptions {
  /** The inverse strength of the penalty, as scikit-learn's `C`. Default 1. */
  c?: number;
  /** Default `l2`. */
  penalty?: "l1" | "l2";
  /** Default 100. */
  iterations?: number;
}

/** A fitted logistic regression. */
export interface Logistic extends Classifier {
  /** `[classes, columns]`, on standardised features. */
  weights: Matrix<Float64Array>;
}

/** Multinomial logistic regression on standardised features. */
export async function fitLogistic(
  x: Matrix,
  labels: readonly string[],
  { c = 1, penalty = "l2", iterations = 100, ...job }: LogisticOptions = {},
): Promise<Logistic> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const scaled = scale(x);
  const weights = classes.length * x.columns;
  const strength = 1 / (c * x.rows);
  // Two classes share one log-odds between opposite weights, which would halve an L2 penalty.
  const l2 = penalty === "l1" ? 0 : strength * (classes.length === 2 ? 2 : 1);
  const objective: Objective = (point, gradient) => {
    const slopes = affine(scaled, point, classes.length);
    let loss = 0;
    codes.forEach((code, row) => {
      const logits = rowOf(slopes, row);
      loss += (-logits[code] + softmax(logits)) / codes.length;
      logits[code] -= 1;
      for (let k = 0; k < logits.length; k++) logits[k] /= codes.length;
    });
    addAffineGradient(scaled, slopes, gradient);
    for (let i = 0; i < weights; i++) {
      loss += (l2 / 2) * point[i] ** 2;
      gradient[i] += l2 * point[i];
    }
    return loss;
  };
  const l1 = new Float64Array(weights + classes.length).fill(penalty === "l1" ? strength : 0, 0, weights);
  const parameters = await minimise(objective, l1.length, { ...job, iterations, l1 });
  return {
    classes,
    weights: { rows: classes.length, columns: x.columns, values: parameters.subarray(0, weights) },
    probabilities: deferred((test) => softmaxRows(affine(scale(test), parameters, classes.length))),
  };
}

/** Ridge regression on standardised features. `alpha`, the weight of the penalty, is 1 by default. */
export async function fitRidge(
  x: Matrix,
  targets: ArrayLike<number>,
  { alpha = 1, ...job }: FitOptions & { alpha?: number } = {},
): Promise<Regressor> {
  checkExamples(x, targets);
  const scale = fitStandardiser(x);
  const { scaled, restore } = fitTargetScale(targets);
  const transposed = Dense.from1DArray(x.rows, x.columns, scale(x).values).transpose();
  const gram = transposed.mmul(transposed.transpose()).add(Dense.eye(x.columns, x.columns, alpha));
  const weights = new CholeskyDecomposition(gram).solve(transposed.mmul(Dense.columnVector(scaled)));
  const parameters = Float64Array.from([...weights.to1DArray(), 0]);
  await checkpoint(job, 1, 1);
  return { predict: deferred((test) => restore(affine(scale(test), parameters, 1).values)) };
}
