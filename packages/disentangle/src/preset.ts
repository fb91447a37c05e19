import type { Arrays, Network, Parameters, Shapes } from "@dismouse/engine";
import type { Bounds, Random, Recording, Track } from "@dismouse/preprocess";
import type { Parts } from "./parts.ts";
import type { TrainingConfig } from "./training/config.ts";
import type { TrainingSet } from "./training/set.ts";

/** A network and the shape of one row of each of its inputs. */
export interface RowNetwork {
  network: Network;
  rowShapes: Shapes;
  /** Rows whose tensors fit a core's cache. */
  shardRows: number;
}

/** Runs one of a model's networks, with its weights, on any number of rows. */
export type Run = (network: RowNetwork, inputs: Arrays) => Promise<Arrays>;

/** A recording as rows for the denoiser. */
export interface Chunks {
  /** The signal x_0 when encoding, and the noise x_T when decoding. */
  x: Float32Array;
  /** The denoiser's other inputs. */
  conditioning: Arrays;
}

/** Turns recordings into the denoiser's rows, and those rows back. */
export interface Codec {
  /** `finish` receives the inverted rows, or nothing when inversion is skipped. */
  prepareEncoding(parts: Parts[], run: Run): Promise<(Chunks & { finish(noise?: Float32Array): Parts["chance"] })[]>;
  /** `finish` receives the sampled rows. */
  prepareDecoding(
    parts: Parts[],
    run: Run,
    randoms: Random[],
  ): Promise<(Chunks & { finish(signal: Float32Array): Recording })[]>;
}

/** Everything in which the presets differ. */
export interface Preset {
  /** The rectangle that positions are scaled by. */
  areaOf(track: Track): Bounds;
  /** From the inputs of `WINDOW_SHAPES` to `user` and `nonuser`. */
  encoders: RowNetwork;
  /** From `x`, `sigma`, `step` and the conditioning to `denoised`. */
  denoiser: RowNetwork;
  solver: { steps: number; order: 1 | 2; sigmas(steps: number): number[]; stepOf(sigma: number): number };
  /** Whether E_user has unit length, is pooled over a recording, and may be zero. */
  poolsUser: boolean;
  /** Loaded on first use, to keep `embed` quick to start. */
  codec(): Promise<Codec>;
  /** How the preset trains, in order. */
  stages(config: TrainingConfig, people: number): Promise<Stage[]>;
}

/** The E_user of windows, `[windows, 64]`, under the weights so far and any replacements. */
export type EmbedUsers = (windows: readonly Track[], replacements?: Parameters) => Promise<Float32Array>;

/** One part of training, with its own optimiser and learning-rate schedule. It trains the weights that `losses` uses. */
export interface Stage {
  name: string;
  /** The stage ends after this share of the run, or this many steps. The last takes what is left. */
  limit?: { share: number; steps: number };
  rowShapes: Shapes;
  /** Gives a function that fills one zeroed row of each input. */
  sampler(set: TrainingSet, embed: EmbedUsers): Promise<(random: Random, row: Arrays) => void>;
  /** Gives `loss`, and each of its terms. Weights that a model file leaves out start with `heads.` */
  losses: Network;
  /** Weights that are fitted in closed form once the stage has trained. */
  finish?(set: TrainingSet, embed: EmbedUsers): Promise<Parameters>;
}
