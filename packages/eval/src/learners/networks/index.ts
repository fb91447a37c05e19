// Tensors load on first use, so that scores, splits and statistics start quickly.
import { InputError, type Matrix } from "@dismouse/preprocess";
import { range } from "d3-array";
import { encodeLabels, oneHot, takeColumns } from "../../tables.ts";
import { fitChannelStandardiser, fitStandardiser } from "../../transforms/standardise.ts";
import { checkExamples, softmaxRows, type Classifier, type FitOptions, type Regressor } from "../learner.ts";
import { stepsOf, type SequenceOptions } from "../sequences/chain.ts";
import { fitTargetScale } from "../target-scale.ts";
import type { Schedule } from "./fit.ts";

/** The size of a network, and how long Adam trains it. */
export interface NetworkOptions extends FitOptions {
  /** Hidden units, or channels of a convolution. */
  units?: number;
  /** Updates of the weights. */
  steps?: number;
  learningRate?: number;
}

/**
 * A perceptron with 256 hidden ReLUs, on standardised features. Like scikit-learn's, it takes batches of 200 at a rate
 * of 1e-3 until its loss stops falling, for 200 epochs at most. Large tables get fewer: 4,000 updates, or 10 epochs.
 */
export async function fitMlp(x: Matrix, labels: readonly string[], options: NetworkOptions = {}): Promise<Classifier> {
  checkExamples(x, labels);
  const { classLoss, fitNetwork, perceptron, runNetwork } = await import("./architectures.ts");
  const { classes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const forward = perceptron(options.units ?? 256, classes.length);
  const parameters = await fitNetwork(classLoss(forward), { x: scale(x), y: oneHot(labels) }, mlpSchedule(x, options));
  return { classes, probabilities: async (test) => softmaxRows(await runNetwork(forward, parameters, scale(test))) };
}

/** {@link fitMlp} for a number. */
export async function fitMlpRegressor(
  x: Matrix,
  targets: ArrayLike<number>,
  options: NetworkOptions = {},
): Promise<Regressor> {
  checkExamples(x, targets);
  const { fitNetwork, numberLoss, perceptron, runNetwork } = await import("./architectures.ts");
  const { scaled, restore } = fitTargetScale(targets);
  const scale = fitStandardiser(x);
  const forward = perceptron(options.units ?? 256, 1);
  const tables = { x: scale(x), y: { rows: x.rows, columns: 1, values: scaled } };
  const parameters = await fitNetwork(numberLoss(forward), tables, mlpSchedule(x, options));
  return { predict: async (test) => restore((await runNetwork(forward, parameters, scale(test))).values) };
}

/** An LSTM. By default it has 32 units, and takes 300 batches of 64 at a rate of 0.01. */
export async function fitLstm(
  x: Matrix,
  labels: readonly string[],
  { channels, units = 32, steps = 300, learningRate = 0.01, ...job }: NetworkOptions & SequenceOptions,
): Promise<Classifier> {
  checkExamples(x, labels);
  stepsOf(x, channels);
  const { classLoss, fitNetwork, lstm, runNetwork } = await import("./architectures.ts");
  const { classes } = encodeLabels(labels);
  const scale = fitChannelStandardiser(x, channels);
  const forward = lstm(channels, units, classes.length);
  const schedule = { ...job, steps, learningRate, batch: 64 };
  const parameters = await fitNetwork(classLoss(forward), { x: scale(x), y: oneHot(labels) }, schedule);
  return { classes, probabilities: async (test) => softmaxRows(await runNetwork(forward, parameters, scale(test))) };
}

/** The encoder of a fitted variational autoencoder: μ and σ, each `[rows, latent]`. */
export type VaeEncoder = (x: Matrix) => Promise<{ mean: Matrix; deviation: Matrix }>;

/**
 * A 1-D convolutional variational autoencoder, which needs no labels. By default it has 32 channels and a code of 64
 * numbers, and takes 1,500 batches of 32 at a rate of 2e-3.
 */
export async function fitVae(
  x: Matrix,
  options: NetworkOptions & SequenceOptions & { latent?: number },
): Promise<VaeEncoder> {
  const { channels, units = 32, latent = 64, steps = 1500, learningRate = 2e-3, ...job } = options;
  checkExamples(x, { length: x.rows });
  const { autoencoder, fitNetwork, runNetwork, VAE_LEVELS } = await import("./architectures.ts");
  if (stepsOf(x, channels) % 2 ** VAE_LEVELS !== 0) {
    throw new InputError(`A sequence has ${x.columns / channels} steps. Pad it to a multiple of ${2 ** VAE_LEVELS}.`);
  }
  const scale = fitChannelStandardiser(x, channels);
  const { encode, loss } = autoencoder(channels, units, latent);
  const parameters = await fitNetwork(loss, { x: scale(x) }, { ...job, steps, learningRate, batch: 32, noise: latent });
  return async (test) => {
    const codes = await runNetwork(encode, parameters, scale(test));
    const logs = takeColumns(codes, range(latent, 2 * latent));
    return { mean: takeColumns(codes, range(latent)), deviation: { ...logs, values: logs.values.map(Math.exp) } };
  };
}

function mlpSchedule({ rows }: Matrix, { steps, learningRate = 1e-3, ...job }: NetworkOptions): Schedule {
  const epoch = Math.ceil(rows / 200);
  const usual = Math.min(200 * epoch, Math.max(4000, 10 * epoch));
  return { ...job, learningRate, batch: 200, steps: steps ?? usual, patience: steps === undefined ? 10 : Infinity };
}
