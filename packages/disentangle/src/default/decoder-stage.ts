import { crossEntropy, oneHot, type Arrays, type Tensors, type Weights } from "@dismouse/engine";
import { createRandom, toRoute, type Random, type Track } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import { weightedSum } from "../losses/total.ts";
import type { Stage } from "../preset.ts";
import type { TrainingConfig } from "../training/config.ts";
import { denoiseSteps, SIGMA, stepOf } from "./denoiser.ts";
import { legsOf } from "./legs.ts";
import { drawManner, embedMovers } from "./manners.ts";
import { drawRouteRow, ROUTE_SHAPES, routeLosses } from "./route-losses.ts";
import { CHUNK_SAMPLES, GUIDE_CHANNELS, layOut, writeGuide, writeSignal } from "./strip.ts";
import { binOf, BINS, LEG_FEATURES, LEGS_PER_ROW, SPANS, timingLogits, writeLegFeatures } from "./timing-network.ts";

const FLAT_SIGMA_SHARE = 0.3;
const NOBODY_SHARE = 0.15;
const HIDDEN_NEIGHBOUR_SHARE = 0.05;

/**
 * Trains the UNet and the timing on a finished E_user, while E_nonuser goes on learning. E_user comes from other windows
 * of the same person, so it cannot smuggle the path, and is sometimes zero, which allows guidance and anonymising.
 */
export function decoderStage(model: ModelConfig, training: TrainingConfig, count: number): Stage {
  return {
    name: "decoder",
    rowShapes: {
      ...ROUTE_SHAPES,
      user: [CODE_SIZE],
      isSomebody: [1],
      legs: [LEGS_PER_ROW, LEG_FEATURES],
      bins: [LEGS_PER_ROW, SPANS.length],
      clean: [CHUNK_SAMPLES, 2],
      noise: [CHUNK_SAMPLES, 2],
      guide: [CHUNK_SAMPLES, GUIDE_CHANNELS],
      sigma: [],
      step: [],
    },

    async sampler(set, embed) {
      const windows = createRandom(training.seed, "manners");
      const sides = [await embedMovers(set, embed, windows, false), await embedMovers(set, embed, windows, true)];
      return (random, row) => {
        const { mover, track, mirrored } = drawRouteRow(row, set, random, training);
        writeLegs(row, track, random);
        drawManner(row.user, sides[Number(mirrored)].get(mover) as Float32Array, random);
        row.isSomebody[0] = random.uniform() < NOBODY_SHARE ? 0 : 1;
        row.sigma[0] = drawSigma(random);
        row.step[0] = stepOf(row.sigma[0]);
        for (let i = 0; i < row.noise.length; i++) row.noise[i] = random.normal();
      };
    },

    losses(weights, inputs) {
      const conditioned = { ...inputs, user: tf.mul(inputs.user, inputs.isSomebody) };
      const { fit, ...routeTerms } = routeLosses(weights, inputs, inputs.user, count);
      const terms = {
        reconstruction: denoisingLoss(weights, conditioned, model),
        timing: timingLoss(weights, conditioned),
        ...routeTerms,
      };
      return weightedSum(terms, training.losses, fit);
    },
  };
}

/** Triangular in log σ: the middle levels decide how movement looks, and both ends are easy. */
function drawSigma(random: Random): number {
  const share = random.uniform() < FLAT_SIGMA_SHARE ? random.uniform() : (random.uniform() + random.uniform()) / 2;
  return SIGMA.least * (SIGMA.most / SIGMA.least) ** share;
}

function writeLegs(row: Arrays, track: Track, random: Random): void {
  const { knots, timing } = toRoute(track);
  const legs = legsOf(knots, track.recording);
  const timed = legs.map((leg, i) => ({ leg, timing: timing[i] }));
  const { starts } = layOut(timed);
  writeGuide(row.guide, timed, starts);
  writeSignal(row.clean, track, timed, starts);
  row.bins.fill(-1);
  // The crop cuts its first and last legs short, so their timing teaches nothing. Hiding neighbours stands in for them.
  const first = 1 + random.integer(Math.max(1, legs.length - 1 - LEGS_PER_ROW));
  for (let slot = 0; slot < LEGS_PER_ROW && first + slot < legs.length - 1; slot++) {
    const at = first + slot;
    const [previous, next] = [at - 1, at + 1].map((i) =>
      random.uniform() < HIDDEN_NEIGHBOUR_SHARE ? undefined : legs[i],
    );
    writeLegFeatures(row.legs, slot * LEG_FEATURES, legs[at], previous, next);
    row.bins.set(
      SPANS.map((span) => binOf(timing[at][span])),
      slot * SPANS.length,
    );
  }
}

function denoisingLoss(weights: Weights, inputs: Tensors, model: ModelConfig): tf.Tensor {
  const { clean, noise } = inputs;
  const sigma = tf.reshape(inputs.sigma, [-1, 1, 1]);
  const { velocity, moving } = denoiseSteps(weights, { ...inputs, x: tf.add(clean, tf.mul(sigma, noise)) }, model.unet);
  const target = tf.mul(tf.sub(noise, tf.mul(sigma, clean)), tf.rsqrt(tf.add(tf.square(sigma), 1)));
  return tf.div(tf.sum(tf.square(tf.sub(velocity, tf.mul(target, moving)))), tf.add(tf.sum(moving), 1));
}

function timingLoss(weights: Weights, inputs: Tensors): tf.Tensor {
  const targets = oneHot(inputs.bins, BINS);
  return tf.div(
    tf.sum(crossEntropy(tf.reshape(timingLogits(weights, inputs), [-1, BINS]), targets)),
    tf.add(tf.sum(targets), 1),
  );
}
