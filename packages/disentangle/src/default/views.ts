// E_user learns from short views. A whole window is easy to memorise; 2 s force it onto habits that recur.
import type { Arrays, Shapes, Tensors } from "@dismouse/engine";
import { elapsedAt, type Random } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import type { TrainingConfig } from "../training/config.ts";
import type { Mover, TrainingSet } from "../training/set.ts";
import { holdInto } from "../window-inputs.ts";

const VIEWS = 4;
const VIEW_SAMPLES = 120;
const PLANES = ["x", "y", "held"] as const;
const LARGEST_GAIN = 2.2;
const POLL_MS = { least: 22, most: 38 };

export const VIEW_SHAPES: Shapes = { views: [VIEWS, PLANES.length, VIEW_SAMPLES] };

/** Fills a row's views, some as another mouse would have logged them. */
export function drawViews(
  row: Arrays,
  set: TrainingSet,
  mover: Mover,
  random: Random,
  augment: TrainingConfig["augment"],
): void {
  for (let view = 0; view < VIEWS; view++) {
    const gain = random.uniform() < augment.gain ? LARGEST_GAIN ** (2 * random.uniform() - 1) : 1;
    const pollMs =
      random.uniform() < augment.polling ? POLL_MS.least + random.uniform() * (POLL_MS.most - POLL_MS.least) : 0;
    const track = set.drawWindow(mover, random, elapsedAt(VIEW_SAMPLES), { stretch: 1, gain, pollMs });
    PLANES.forEach((name, plane) => {
      const first = (view * PLANES.length + plane) * VIEW_SAMPLES;
      holdInto(row.views.subarray(first, first + VIEW_SAMPLES), track[name], 0);
    });
  }
}

/** The views as rows of their own, each with its `person`. */
export function viewInputs({ views, person }: Tensors): Tensors {
  const [x, y, held] = tf.unstack(tf.reshape(views, [-1, PLANES.length, VIEW_SAMPLES]), 1);
  return { x, y, held, person: tf.reshape(tf.tile(tf.reshape(person, [-1, 1]), [1, VIEWS]), [-1]) };
}
