import { crossEntropy, oneHot, scope, unitLength, type Arrays, type Tensors, type Weights } from "@dismouse/engine";
import { toRoute, type Random, type Track } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import { adversaryLoss, marginLoss, taughtByPeople } from "../losses/identity.ts";
import { informationBound } from "../losses/information.ts";
import { weightedSum } from "../losses/total.ts";
import type { Recipe } from "../preset.ts";
import type { TrainingConfig } from "../training/config.ts";
import { WINDOW_SHAPES, writeWindow } from "../window-inputs.ts";
import { areaOf } from "./area.ts";
import { denoiseSteps, SIGMA, stepOf } from "./denoiser.ts";
import { legsOf } from "./legs.ts";
import { describeRoute, routeDecoder, routeEncoder } from "./route-encoder.ts";
import { CHUNK_SAMPLES, GUIDE_CHANNELS, layOut, writeGuide, writeSignal } from "./strip.ts";
import { binOf, BINS, LEG_FEATURES, LEGS_PER_ROW, SPANS, timingLogits, writeLegFeatures } from "./timing-network.ts";
import { userEncoder } from "./user-encoder.ts";
import { drawViews, VIEW_SHAPES, viewInputs } from "./views.ts";

const NOBODY_SHARE = 0.15;
const HIDDEN_NEIGHBOUR_SHARE = 0.05;
const CODE_NOISE = 0.3;
const WAYPOINT_WEIGHT = 0.1;
const SHORT_CROP_MS = { least: 500, most: 3000 };

/**
 * Each row has a window to rebuild, and other windows of the same person for E_user. So E_user cannot smuggle the path
 * to the decoder, and only its own windows need distorting.
 */
export function defaultRecipe(model: ModelConfig, training: TrainingConfig, count: number): Recipe {
  return {
    rowShapes: {
      ...WINDOW_SHAPES,
      ...VIEW_SHAPES,
      person: [],
      isSomebody: [1],
      codeNoise: [CODE_SIZE],
      legs: [LEGS_PER_ROW, LEG_FEATURES],
      bins: [LEGS_PER_ROW, SPANS.length],
      clean: [CHUNK_SAMPLES, 2],
      noise: [CHUNK_SAMPLES, 2],
      guide: [CHUNK_SAMPLES, GUIDE_CHANNELS],
      sigma: [],
      step: [],
    },

    drawRow(set, random, row) {
      const mover = set.drawMover(random, training.unlabelledShare);
      const shortMs = SHORT_CROP_MS.least + random.uniform() * (SHORT_CROP_MS.most - SHORT_CROP_MS.least);
      const track = set.drawWindow(mover, random, random.uniform() < training.augment.short ? shortMs : undefined);
      writeWindow(row, track, 0, areaOf(track));
      writeLegs(row, track, random);
      drawViews(row, set, mover, random, training.augment);
      row.person[0] = mover.person;
      row.isSomebody[0] = random.uniform() < NOBODY_SHARE ? 0 : 1;
      row.sigma[0] = SIGMA.least * (SIGMA.most / SIGMA.least) ** random.uniform();
      row.step[0] = stepOf(row.sigma[0]);
      for (const noise of [row.noise, row.codeNoise]) for (let i = 0; i < noise.length; i++) noise[i] = random.normal();
    },

    losses(weights, inputs) {
      const people = { person: inputs.person, count };
      const views = viewInputs(inputs);
      const viewCodes = userEncoder(weights, views, model.encoder);
      const user = taughtByPeople(
        unitLength(tf.sum(tf.reshape(viewCodes, [inputs.person.shape[0], -1, CODE_SIZE]), 1)),
        people,
      );
      const condition = tf.mul(user, inputs.isSomebody);
      const route = describeRoute(inputs);
      const nonuser = routeEncoder(weights, route);
      const noisyNonuser = tf.add(nonuser, tf.mul(inputs.codeNoise, CODE_NOISE));
      const rebuilt = routeDecoder(weights, noisyNonuser);
      const { bound, fit } = informationBound(scope(weights, "heads.information"), user, noisyNonuser);
      const terms = {
        reconstruction: denoisingLoss(weights, { ...inputs, user: condition }, model),
        timing: timingLoss(weights, { ...inputs, user: condition }),
        route: tf.add(
          meanSquare(rebuilt.summary, route.summary),
          tf.mul(meanSquare(rebuilt.waypoints, route.waypoints), WAYPOINT_WEIGHT),
        ),
        user: marginLoss(scope(weights, "heads.user"), viewCodes, { person: views.person, count }),
        nonuser: adversaryLoss(scope(weights, "heads.nonuser"), nonuser, people),
        information: tf.relu(bound),
      };
      return weightedSum(terms, training.losses, fit);
    },
  };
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

function meanSquare(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return tf.mean(tf.square(tf.sub(a, b)));
}
