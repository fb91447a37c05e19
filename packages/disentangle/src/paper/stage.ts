import { linearSchedule } from "@dismouse/ddim";
import { scope } from "@dismouse/engine";
import { WINDOW_FRAMES } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import type { ModelConfig } from "../config.ts";
import { adversaryLoss, classifierLoss, taughtByPeople } from "../losses/identity.ts";
import { informationBound } from "../losses/information.ts";
import { weightedSum } from "../losses/total.ts";
import type { Stage } from "../preset.ts";
import type { TrainingConfig } from "../training/config.ts";
import { WINDOW_SHAPES, writeWindow } from "../window-inputs.ts";
import { conditionalDdim, scaledPositions, semanticEncoder } from "./networks.ts";

/** The semi-supervised training of section 3.2. */
export function jointStage(model: ModelConfig, training: TrainingConfig, count: number): Stage {
  const schedule = linearSchedule();
  return {
    name: "joint",
    rowShapes: { ...WINDOW_SHAPES, person: [], noise: [WINDOW_FRAMES, 2], sigma: [], step: [] },

    sampler: (set) =>
      Promise.resolve((random, row) => {
        const mover = set.drawMover(random, training.unlabelledShare);
        const track = set.drawWindow(mover, random);
        writeWindow(row, track, 0, track.bounds);
        row.person[0] = mover.person;
        row.step[0] = random.integer(schedule.length);
        row.sigma[0] = schedule[row.step[0]];
        for (let i = 0; i < row.noise.length; i++) row.noise[i] = random.normal();
      }),

    losses(weights, inputs) {
      const { noise, sigma, step } = inputs;
      const people = { person: inputs.person, count };
      const clean = scaledPositions(inputs);
      const codes = semanticEncoder(weights, clean, model);
      const [user, nonuser] = [taughtByPeople(codes.user, people), codes.nonuser];
      const x = tf.add(clean, tf.mul(tf.reshape(sigma, [-1, 1, 1]), noise));
      const estimate = conditionalDdim(weights, { x, sigma, step, user, nonuser }, model);
      const noiseLoss = tf.mean(tf.square(tf.sub(estimate.noise, noise)));
      const inputLoss = tf.mean(tf.square(tf.sub(tf.clipByValue(estimate.denoised, 0, 1), clean)));
      const { bound, fit } = informationBound(scope(weights, "heads.information"), user, nonuser);
      // Equation 6, whose β is the weight of the last three terms.
      const terms = {
        reconstruction: tf.add(noiseLoss, inputLoss),
        user: classifierLoss(scope(weights, "heads.user"), user, people),
        nonuser: adversaryLoss(scope(weights, "heads.nonuser"), nonuser, people),
        information: tf.relu(bound),
      };
      return weightedSum(terms, training.losses, fit);
    },
  };
}
