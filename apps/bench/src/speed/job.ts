import type { Device } from "@dismouse/engine";

export const PYTORCH_SETTINGS = ["eager-fp32", "eager-bf16", "compile-fp32"] as const;
export type PytorchSetting = (typeof PYTORCH_SETTINGS)[number];

/** What a job may use. */
export interface SpeedContext {
  /** A path under `DISMOUSE_DATA`. It throws an `InputError` that skips the job visibly if the path is absent. */
  data(path: string): string;
  /** A folder for files that the peer must read. It is removed afterwards. */
  scratch: string;
  device: Device;
  /** The settings of PyTorch to time. */
  pytorch: readonly PytorchSetting[];
}

/** Another program doing the same work: `prepare(**args)` in `peers/<module>.py` returns a function to time. */
export interface PeerSpec {
  name: string;
  module: string;
  args: Record<string, unknown>;
  /** Variants of `args`, such as thread counts. The peer is timed with its fastest. */
  tryEach?: Record<string, unknown>[];
}

/** One comparison. */
export interface SpeedCase<Result = unknown> {
  job: string;
  /** The preset, the data set, or whatever else the job runs on. */
  model: string;
  batch?: number;
  /** How much one run does, as in 2.3e6 `events`. Rates are this over the seconds taken. */
  amount: number;
  unit: string;
  /** The arithmetic of one of our runs, where it is known. */
  flops?: number;
  ours(): Result | Promise<Result>;
  peers: PeerSpec[];
  /** Throws unless the peer did the same work. `theirs` is what its function returned, passed through JSON. */
  check?(theirs: unknown, peer: PeerSpec): void | Promise<void>;
}

/** Yields its cases one at a time, so that it can set each up and free it. */
export type SpeedJob = (context: SpeedContext) => AsyncIterable<SpeedCase> | Iterable<SpeedCase>;
