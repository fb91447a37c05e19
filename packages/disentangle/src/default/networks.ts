import * as tf from "@tensorflow/tfjs-core";
import { CODE_SIZE } from "../config.ts";
import type { RowNetwork } from "../preset.ts";
import { waypointShifts } from "./route-encoder.ts";
import { LEG_FEATURES, LEGS_PER_ROW, timingLogits } from "./timing-network.ts";

/** The distribution of each span of each leg. */
export const TIMING: RowNetwork = {
  network: (weights, inputs) => ({ probabilities: tf.softmax(timingLogits(weights, inputs)) }),
  rowShapes: { legs: [LEGS_PER_ROW, LEG_FEATURES], user: [CODE_SIZE] },
  shardRows: 32,
};

/** How a changed E_nonuser moves a window's waypoints. */
export const SHIFTS: RowNetwork = {
  network: waypointShifts,
  rowShapes: { own: [CODE_SIZE], changed: [CODE_SIZE] },
  shardRows: 64,
};
