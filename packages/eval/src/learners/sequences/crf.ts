import { rowOf, type Matrix } from "@dismouse/preprocess";
import { encodeLabels, zeros } from "../../tables.ts";
import { fitChannelStandardiser } from "../../transforms/standardise.ts";
import { addAffineGradient, affine } from "../affine.ts";
import { checkExamples, deferred, type Classifier } from "../learner.ts";
import { minimise, type Objective } from "../minimise.ts";
import { forwardBackward, stepsOf, type Chain, type SequenceOptions } from "./chain.ts";

/** Settings of {@link fitCrf}. */
export interface CrfOptions extends SequenceOptions {
  /** The weight of the sum of squared parameters, as CRFsuite's `c2`. Default 1. */
  l2?: number;
  /** Default 100. */
  iterations?: number;
}

/**
 * A linear-chain conditional random field that labels every step with its sequence's class. A class's probability is
 * its mean over the steps.
 */
export async function fitCrf(x: Matrix, labels: readonly string[], options: CrfOptions): Promise<Classifier> {
  const { channels, l2 = 1, iterations = 100 } = options;
  checkExamples(x, labels);
  const steps = stepsOf(x, channels);
  const { classes, codes } = encodeLabels(labels);
  const states = classes.length;
  const scale = fitChannelStandardiser(x, channels);
  const scaled = scale(x);
  // The parameters are those of `affine`, and then the log weight of each transition.
  const edges = states * (channels + 1);
  const chainOf = (point: Float64Array): Chain => ({
    start: new Float64Array(states).fill(1),
    transitions: point.slice(edges).map(Math.exp),
  });
  const sequenceOf = (sequences: Matrix<Float64Array>, row: number): Matrix<Float64Array> => ({
    rows: steps,
    columns: channels,
    values: rowOf(sequences, row),
  });
  const objective: Objective = (point, gradient) => {
    const chain = chainOf(point);
    let loss = 0;
    codes.forEach((code, row) => {
      const sequence = sequenceOf(scaled, row);
      const slopes = affine(sequence, point, states);
      const stay = edges + code * states + code;
      for (let step = 0; step < steps; step++) loss -= slopes.values[step * states + code];
      loss += forwardBackward(chain, slopes.values, gradient.subarray(edges)) - (steps - 1) * point[stay];
      for (let step = 0; step < steps; step++) slopes.values[step * states + code] -= 1;
      gradient[stay] -= steps - 1;
      addAffineGradient(sequence, slopes, gradient);
    });
    point.forEach((parameter, i) => {
      loss += l2 * parameter ** 2;
      gradient[i] = (gradient[i] + 2 * l2 * parameter) / codes.length;
    });
    return loss / codes.length;
  };
  const parameters = await minimise(objective, edges + states * states, { ...options, iterations });
  const probabilities = deferred((test) => {
    const [sequences, chain] = [scale(test), chainOf(parameters)];
    const means = zeros(test.rows, states);
    for (let row = 0; row < test.rows; row++) {
      const { values } = affine(sequenceOf(sequences, row), parameters, states);
      forwardBackward(chain, values, new Float64Array(states * states));
      values.forEach((share, at) => (means.values[row * states + (at % states)] += share / steps));
    }
    return means;
  });
  return { classes, probabilities };
}
