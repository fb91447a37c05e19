import { scope, unitLength } from "@dismouse/engine";
import { createRandom, elapsedAt } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import { marginLoss } from "../losses/identity.ts";
import { weightedSum } from "../losses/total.ts";
import type { Stage } from "../preset.ts";
import type { TrainingConfig } from "../training/config.ts";
import { drawDistortion } from "../training/crop.ts";
import { holdInto } from "../window-inputs.ts";
import { drawRouteRow, ROUTE_SHAPES, routeLosses } from "./route-losses.ts";
import { userEncoder } from "./user-encoder.ts";
import { fitWhitening } from "./whitening.ts";

// A whole window is easy to memorise. Views of one second force E_user onto habits that recur.
const VIEWS = 8;
const VIEW_SAMPLES = 60;
const PLANES = ["x", "y", "held"] as const;

/** Trains both codes on shared batches. It is kept short, because E_user soon starts to memorise its people. */
export function codeStage(model: ModelConfig, training: TrainingConfig, count: number): Stage {
  return {
    name: "codes",
    limit: { share: 0.5, steps: training.codeSteps },
    rowShapes: { ...ROUTE_SHAPES, views: [VIEWS, PLANES.length, VIEW_SAMPLES], viewPeople: [VIEWS] },

    sampler: (set) =>
      Promise.resolve((random, row) => {
        const { mover, mirrored } = drawRouteRow(row, set, random, training);
        // E_user must learn nothing from unlabelled recordings, so their rows show it someone else.
        const viewed = mover.person >= 0 ? mover : set.drawMover(random, 0);
        // A mirrored hand is another plausible hand, which doubles the people to tell apart.
        row.viewPeople.fill(2 * viewed.person + Number(mirrored));
        for (let view = 0, end = 0; view < VIEWS; view++) {
          const track = set.drawWindow(viewed, random, elapsedAt(VIEW_SAMPLES), {
            ...drawDistortion(random, training.augment),
            mirrored,
          });
          for (const name of PLANES) holdInto(row.views.subarray(end, (end += VIEW_SAMPLES)), track[name], 0);
        }
      }),

    losses(weights, inputs) {
      const [x, y, held] = tf.unstack(tf.reshape(inputs.views, [-1, PLANES.length, VIEW_SAMPLES]), 1);
      const codes = userEncoder(weights, { x, y, held }, model.encoder);
      const pooled = unitLength(tf.sum(tf.reshape(codes, [-1, VIEWS, CODE_SIZE]), 1));
      const { fit, ...routeTerms } = routeLosses(weights, inputs, pooled, count);
      const user = marginLoss(scope(weights, "heads.user"), codes, { person: inputs.viewPeople, count: 2 * count });
      return weightedSum({ user, ...routeTerms }, training.losses, fit);
    },

    finish: (set, embed) => fitWhitening(set, embed, createRandom(training.seed, "whitening"), training.augment),
  };
}
