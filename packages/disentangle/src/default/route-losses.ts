import { scope, type Arrays, type Shapes, type Tensors, type Weights } from "@dismouse/engine";
import type { Random, Track } from "@dismouse/preprocess";
import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE } from "../config.ts";
import { adversaryLoss } from "../losses/identity.ts";
import { informationBound } from "../losses/information.ts";
import type { TrainingConfig } from "../training/config.ts";
import { UNDISTORTED } from "../training/crop.ts";
import type { Mover, TrainingSet } from "../training/set.ts";
import { WINDOW_SHAPES, writeWindow } from "../window-inputs.ts";
import { areaOf } from "./area.ts";
import { describeRoute, routeDecoder, routeEncoder } from "./route-encoder.ts";

const CODE_NOISE = 0.3;
const WAYPOINT_WEIGHT = 0.03;
const SHORT_CROP_MS = { least: 500, most: 3000 };

export const ROUTE_SHAPES: Shapes = { ...WINDOW_SHAPES, person: [], codeNoise: [CODE_SIZE] };

/** Draws a window, now and then as short as a trial, and writes what {@link routeLosses} needs of it. */
export function drawRouteRow(
  row: Arrays,
  set: TrainingSet,
  random: Random,
  { unlabelledShare, augment }: TrainingConfig,
): { mover: Mover; track: Track; mirrored: boolean } {
  const mover = set.drawMover(random, unlabelledShare);
  const shortMs = SHORT_CROP_MS.least + random.uniform() * (SHORT_CROP_MS.most - SHORT_CROP_MS.least);
  const mirrored = random.uniform() < augment.mirror;
  const durationMs = random.uniform() < augment.short ? shortMs : undefined;
  const track = set.drawWindow(mover, random, durationMs, { ...UNDISTORTED, mirrored });
  writeWindow(row, track, 0, areaOf(track));
  row.person[0] = mover.person;
  for (let i = 0; i < CODE_SIZE; i++) row.codeNoise[i] = random.normal();
  return { mover, track, mirrored };
}

/** E_nonuser must rebuild the route through noise, name nobody, and share no information with `user`. */
export function routeLosses(
  weights: Weights,
  inputs: Tensors,
  user: tf.Tensor,
  count: number,
): Record<"route" | "nonuser" | "information" | "fit", tf.Tensor> {
  const route = describeRoute(inputs);
  const nonuser = routeEncoder(weights, route);
  const noisy = tf.add(nonuser, tf.mul(inputs.codeNoise, CODE_NOISE));
  const rebuilt = routeDecoder(weights, noisy);
  const { bound, fit } = informationBound(scope(weights, "heads.information"), user, noisy);
  return {
    route: tf.add(
      meanSquare(rebuilt.summary, route.summary),
      tf.mul(meanSquare(rebuilt.waypoints, route.waypoints), WAYPOINT_WEIGHT),
    ),
    nonuser: adversaryLoss(scope(weights, "heads.nonuser"), nonuser, { person: inputs.person, count }),
    information: tf.relu(bound),
    fit,
  };
}

function meanSquare(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return tf.mean(tf.square(tf.sub(a, b)));
}
