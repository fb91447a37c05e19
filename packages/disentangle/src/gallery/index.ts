export {
  calibrate,
  leastFalseAccept,
  shippedCalibration,
  type Calibration,
  type ThresholdOptions,
} from "./calibration.ts";
export * from "./gallery.ts";
export * from "./identify.ts";
export * from "./live.ts";
export type { Embedder, Trace } from "./traces.ts";
export { LEAST_MOVING_SECONDS, verify, type Verdict, type VerifyOptions } from "./verify.ts";
