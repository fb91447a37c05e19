import { mlp, scope, type Tensors, type Weights } from "@dismouse/engine";
import { PAUSE_SAMPLES } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE } from "../config.ts";
import { delayed, lengthOf, stepsOf } from "./samples.ts";

export const WAYPOINTS = 24;
const HIDDEN_UNITS = 256;
const SUMMARY_SIZE = 23;
// Waypoints are shares of the area; this brings them near zero mean and unit spread.
const WAYPOINT = { centre: 0.5, spread: 0.25 };

/** A window's route, with no clock: `waypoints` `[batch, 24, 2]` flattened, and a `summary` of its size and places. */
export function describeRoute({ x, y, held, scrolled, area }: Tensors): { waypoints: tf.Tensor; summary: tf.Tensor } {
  const [left, top, width, height] = tf.split(area, 4, 1);
  const [across, down] = [tf.div(tf.sub(x, left), width), tf.div(tf.sub(y, top), height)];
  const lengths = lengthOf(stepsOf(across), stepsOf(down));
  const points = centred(evenlySpaced(across, down, lengths));
  const [path, presses] = [centred(tf.stack([across, down], 1)), tf.relu(stepsOf(held))];
  const [clicked, dwelt] = [tf.add(presses, 1e-4), tf.add(tf.mul(presses, 0), 1)].map((weights) =>
    placeOf(path, weights),
  );

  const mean = tf.mean(points, 1);
  const deviation = tf.sqrt(tf.mean(tf.square(tf.sub(points, tf.expandDims(mean, 1))), 1));
  const [later, earlier] = [1, 0].map((first) => tf.slice(points, [0, first, 0], [-1, WAYPOINTS - 1, -1]));
  const legs = tf.sub(later, earlier);
  const total = (values: tf.Tensor): tf.Tensor => tf.sum(values, 1, true);
  const sizes = [
    deviation,
    clicked.deviation,
    dwelt.deviation,
    tf.sum(tf.abs(legs), 1),
    total(tf.sqrt(tf.sum(tf.square(legs), 2))),
    tf.mul(total(tf.mul(lengths, held)), 4),
  ];
  const counts = [presses, pauseEnds(lengths), scrolled].map(total);
  const logSizes = tf.mul(tf.log(tf.add(tf.concat(sizes, 1), 0.02)), 0.6);
  return {
    waypoints: tf.reshape(points, [-1, 2 * WAYPOINTS]),
    summary: tf.concat(
      [
        mean,
        clicked.mean,
        dwelt.mean,
        tf.min(points, 1),
        tf.max(points, 1),
        logSizes,
        tf.sub(tf.log1p(tf.concat(counts, 1)), 1),
      ],
      1,
    ),
  };
}

/** E_nonuser: a layer-normed code of the route. */
export function routeEncoder(weights: Weights, route: { waypoints: tf.Tensor; summary: tf.Tensor }): tf.Tensor {
  const code = mlp(scope(weights, "route.encoder"), tf.concat([route.waypoints, route.summary], 1), [
    HIDDEN_UNITS,
    CODE_SIZE,
  ]);
  const offsets = tf.sub(code, tf.mean(code, 1, true));
  return tf.mul(offsets, tf.rsqrt(tf.add(tf.mean(tf.square(offsets), 1, true), 1e-5)));
}

/** Rebuilds {@link describeRoute}'s result from E_nonuser. */
export function routeDecoder(weights: Weights, code: tf.Tensor): { waypoints: tf.Tensor; summary: tf.Tensor } {
  const rebuilt = mlp(scope(weights, "route.decoder"), code, [HIDDEN_UNITS, 2 * WAYPOINTS + SUMMARY_SIZE]);
  const [waypoints, summary] = tf.split(rebuilt, [2 * WAYPOINTS, SUMMARY_SIZE], 1);
  return { waypoints, summary };
}

/** How far each waypoint moves, as a share of the area, when E_nonuser changes from `own` to `changed`. */
export function waypointShifts(weights: Weights, { own, changed }: Tensors): Tensors {
  return {
    shifts: tf.mul(
      tf.sub(routeDecoder(weights, changed).waypoints, routeDecoder(weights, own).waypoints),
      WAYPOINT.spread,
    ),
  };
}

function centred(shares: tf.Tensor): tf.Tensor {
  return tf.div(tf.sub(shares, WAYPOINT.centre), WAYPOINT.spread);
}

/** Where on `path` `[batch, 2, samples]` the weighted samples lie. */
function placeOf(path: tf.Tensor, weights: tf.Tensor): { mean: tf.Tensor; deviation: tf.Tensor } {
  const shares = tf.expandDims(tf.div(weights, tf.sum(weights, 1, true)), 1);
  const mean = tf.sum(tf.mul(path, shares), 2);
  return { mean, deviation: tf.sqrt(tf.sum(tf.mul(tf.square(tf.sub(path, tf.expandDims(mean, 2))), shares), 2)) };
}

/** Each waypoint is the start plus the share of every step that lies before it along the path. */
function evenlySpaced(across: tf.Tensor, down: tf.Tensor, lengths: tf.Tensor): tf.Tensor {
  const shares = tf.tensor(
    Float32Array.from({ length: WAYPOINTS }, (_, i) => i / (WAYPOINTS - 1)),
    [WAYPOINTS, 1],
  );
  const reach = tf.mul(tf.reshape(tf.sum(lengths, 1), [-1, 1, 1]), shares);
  const covered = tf.sub(reach, tf.expandDims(tf.cumsum(lengths, 1, true), 1));
  const taken = tf.clipByValue(tf.mul(covered, tf.expandDims(tf.reciprocal(tf.add(lengths, 1e-9)), 1)), 0, 1);
  const offsets = tf.matMul(taken, tf.stack([stepsOf(across), stepsOf(down)], 1), false, true);
  return tf.add(
    offsets,
    tf.stack(
      [across, down].map((values) => tf.slice(values, [0, 0], [-1, 1])),
      2,
    ),
  );
}

/** 1 at each sample that moves after a pause. */
function pauseEnds(lengths: tf.Tensor): tf.Tensor {
  const moves = tf.step(lengths);
  const before = tf.cumsum(moves, 1, true);
  return tf.mul(moves, tf.sub(1, tf.step(tf.sub(before, delayed(before, PAUSE_SAMPLES)))));
}
