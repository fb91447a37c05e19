import { createRandom, rowOf, takeRows, type Matrix, type Random } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { encodeLabels, positionsWhere, zeros } from "../../tables.ts";
import { fitChannelStandardiser } from "../../transforms/standardise.ts";
import { checkExamples, checkpoint, deferred, softmaxRows, type Classifier } from "../learner.ts";
import { forwardBackward, stepsOf, type Chain, type SequenceOptions } from "./chain.ts";

/** Settings of {@link fitHmm}. */
export interface HmmOptions extends SequenceOptions {
  /** Default 4. */
  states?: number;
  /** Rounds of Baum–Welch. Default 20. */
  iterations?: number;
}

interface Hmm extends Chain {
  /** `[states, channels]`. */
  means: Float64Array;
  variances: Float64Array;
}

// A cursor at rest repeats one value, which would shrink a state to a point.
const MIN_VARIANCE = 1e-3;
// Keeps every transition possible.
const PRIOR_COUNT = 1e-3;

/** A hidden Markov model for each class, with Gaussian states of diagonal covariance. The likeliest class wins. */
export async function fitHmm(x: Matrix, labels: readonly string[], options: HmmOptions): Promise<Classifier> {
  const { channels, states = 4, iterations = 20, seed = 0 } = options;
  checkExamples(x, labels);
  stepsOf(x, channels);
  const { classes } = encodeLabels(labels);
  const scale = fitChannelStandardiser(x, channels);
  const models: Hmm[] = [];
  for (const label of classes) {
    const own = scale(
      takeRows(
        x,
        positionsWhere(labels, (other) => other === label),
      ),
    );
    let model = initialModel(own.values, channels, states, createRandom(seed, "hmm", label));
    for (let round = 1; round <= iterations; round++) {
      model = reestimate(model, own);
      await checkpoint(options, models.length * iterations + round, classes.length * iterations);
    }
    models.push(model);
  }
  const probabilities = deferred((test) => {
    const sequences = scale(test);
    const logits = zeros(test.rows, classes.length);
    const unused = new Float64Array(states * states);
    for (let row = 0, at = 0; row < test.rows; row++) {
      for (const model of models) {
        logits.values[at++] = forwardBackward(model, logDensities(model, rowOf(sequences, row)), unused);
      }
    }
    return softmaxRows(logits);
  });
  return { classes, probabilities };
}

function initialModel(values: Float64Array, channels: number, states: number, random: Random): Hmm {
  const means = new Float64Array(states * channels);
  for (let state = 0; state < states; state++) {
    const at = channels * random.integer(values.length / channels);
    // The jitter parts states that drew the same value.
    for (let c = 0; c < channels; c++) means[state * channels + c] = values[at + c] + 0.1 * random.normal();
  }
  const start = new Float64Array(states).fill(1 / states);
  const transitions = new Float64Array(states * states).fill(1 / states);
  return { start, transitions, means, variances: means.map(() => 1) };
}

function logDensities({ start, means, variances }: Hmm, sequence: Float64Array): Float64Array {
  const states = start.length;
  const channels = means.length / states;
  const densities = new Float64Array((sequence.length / channels) * states);
  for (let state = 0; state < states; state++) {
    for (let c = 0; c < channels; c++) {
      const [centre, variance] = [means[state * channels + c], variances[state * channels + c]];
      const logScale = Math.log(2 * Math.PI * variance) / 2;
      for (let at = state, i = c; i < sequence.length; at += states, i += channels) {
        densities[at] -= logScale + ((sequence[i] - centre) * (sequence[i] - centre)) / (2 * variance);
      }
    }
  }
  return densities;
}

function reestimate(model: Hmm, sequences: Matrix<Float64Array>): Hmm {
  const states = model.start.length;
  const channels = model.means.length / states;
  const [start, visits, counts] = [states, states, states * states].map((n) => new Float64Array(n).fill(PRIOR_COUNT));
  const [sums, squares] = [0, 1].map(() => new Float64Array(model.means.length));
  for (let row = 0; row < sequences.rows; row++) {
    const sequence = rowOf(sequences, row);
    const shares = logDensities(model, sequence);
    forwardBackward(model, shares, counts);
    for (let state = 0; state < states; state++) {
      start[state] += shares[state];
      for (let at = state, i = 0; at < shares.length; at += states) {
        visits[state] += shares[at];
        for (let c = 0; c < channels; c++, i++) {
          sums[state * channels + c] += shares[at] * sequence[i];
          squares[state * channels + c] += shares[at] * sequence[i] * sequence[i];
        }
      }
    }
  }
  const means = sums.map((total, i) => total / visits[Math.floor(i / channels)]);
  return {
    start: start.map((count) => count / sum(start)),
    transitions: counts.map((count, i) => count / sum(counts.subarray(i - (i % states)).subarray(0, states))),
    means,
    variances: squares.map((total, i) =>
      Math.max(total / visits[Math.floor(i / channels)] - means[i] ** 2, MIN_VARIANCE),
    ),
  };
}
