import { dense, mlp, scope, silu, type Tensors, type Weights } from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import type { Leg } from "./legs.ts";

/** A leg's three spans, in the order in which the network gives them. */
export const SPANS = ["before", "moving", "after"] as const;

/**
 * A span's length in samples is drawn from bins with these edges. Bins can put mass on exactly 0 and on a second mode,
 * so pauses come and go with the person. What exceeds the last edge is a break, which stays with the route.
 */
export const BIN_EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 21, 25, 30, 36, 44, 56, 76, 110, 170, 256];
export const BINS = BIN_EDGES.length - 1;
export const LONGEST_SPAN = BIN_EDGES[BINS] - 1;

export const LEGS_PER_ROW = 16;
const OWN_FEATURES = 9;
/** A leg, its two neighbours, and the turns between. */
export const LEG_FEATURES = 3 * OWN_FEATURES + 2;

const HIDDEN_UNITS = 128;
// Brings a code of unit length near the scale of the other inputs.
const USER_SCALE = 4;

/** Logits `[batch, legs, spans, bins]` from `legs` `[batch, legs, features]` and `user` `[batch, 64]`. */
export function timingLogits(weights: Weights, { legs, user }: Tensors): tf.Tensor {
  const manner = dense(scope(weights, "timing.user"), tf.mul(user, USER_SCALE), HIDDEN_UNITS, { bias: false });
  const hidden = silu(tf.add(dense(scope(weights, "timing.legs"), legs, HIDDEN_UNITS), tf.expandDims(manner, 1)));
  const logits = mlp(scope(weights, "timing.output"), hidden, [HIDDEN_UNITS, SPANS.length * BINS]);
  return tf.reshape(logits, [...legs.shape.slice(0, 2), SPANS.length, BINS]);
}

export function binOf(samples: number): number {
  return BIN_EDGES.findLastIndex((edge) => edge <= Math.min(samples, LONGEST_SPAN));
}

/** Writes one leg's features into a zeroed array. A missing neighbour stays zero. */
export function writeLegFeatures(into: Float32Array, at: number, leg: Leg, previous?: Leg, next?: Leg): void {
  [leg, previous, next].forEach((one, i) => {
    if (!one) return;
    const { dx, dy, length, from, presses, releases, scrolls } = one;
    const direction = [dx / (length || 1), dy / (length || 1)];
    const features = [
      1,
      Math.log1p(length) / 2 - 1.5,
      ...direction,
      +(length === 0),
      +from.held,
      +presses,
      +releases,
      +scrolls,
    ];
    into.set(features, at + i * OWN_FEATURES);
    if (i > 0) into[at + 3 * OWN_FEATURES + i - 1] = (dx * leg.dx + dy * leg.dy) / (length * leg.length || 1);
  });
}
