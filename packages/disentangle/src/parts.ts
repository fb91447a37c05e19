import type { JobOptions, Matrix, Recording } from "@dismouse/preprocess";

/** E_user and E_nonuser: a row a window, 64 columns each. */
export interface Codes {
  user: Matrix<Float32Array>;
  nonuser: Matrix<Float32Array>;
}

/** x_T, on the scale of N(0, 1). What is left out is drawn anew when decoding. */
export interface Chance {
  /** The UNet's noise: the fine detail of the movement. */
  noise?: Float32Array;
  /** Three numbers a leg, for its rest before, its movement and its rest after. Empty under the `paper` preset. */
  timing?: Float32Array;
}

/**
 * A recording, split. The codes have a row for each adjoining 8 s of it. Under the `default` preset every row of `user`
 * is the recording's mean, and zeros stand for nobody in particular.
 */
export interface Parts extends Codes {
  chance: Chance;
  /** Stretches the decoded timing so that the recording lasts this long (`default` preset only). */
  durationMs?: number;
  /** What was encoded. It gives the ids, labels, clock, clicks and route; a changed `nonuser` bends that route. */
  readonly source: { recording: Recording; nonuser: Matrix<Float32Array> };
}

/** Settings of {@link Model.encode}. */
export interface EncodeOptions extends JobOptions {
  /** False leaves out the UNet's noise, which takes nearly all of the time. Default true. */
  invert?: boolean;
  /** Solver steps. Decode with the same number. Default: the preset's. */
  steps?: number;
}

/** Settings of {@link Model.decode}. */
export interface DecodeOptions extends JobOptions {
  /** For whatever `chance` leaves out. With a list of parts, each draws its own stream. Default 0. */
  seed?: number | string;
  /** Solver steps. Default: the preset's. */
  steps?: number;
  /** Above 1 exaggerates E_user (classifier-free guidance; `default` preset only). Default 1. */
  guidance?: number;
}
