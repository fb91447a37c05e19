import type { Tensor } from "@tensorflow/tfjs-core";

export type Shape = readonly number[];
export type Shapes = Record<string, Shape>;
export type Tensors = Record<string, Tensor>;
/** Row-major values by name. Their shapes are fixed when a function is compiled. */
export type Arrays = Record<string, Float32Array>;

/**
 * A function written in TensorFlow.js ops. It may be traced only once, so whatever changes between runs (weights under
 * training, noise, scheduled numbers) must be an input.
 */
export type TensorFunction = (inputs: Tensors) => Tensors;

/** A function made ready for inputs of fixed shapes. */
export interface Program extends Disposable {
  /** Runs once for each set of inputs, in parallel where the engine can. Results keep their order. */
  run(shards: readonly Arrays[]): Promise<Arrays[]>;
}

/** Runs TensorFlow.js functions on one device. */
export interface Engine extends AsyncDisposable {
  /** The device really in use, in words. */
  readonly device: string;
  /** A GPU wants whole batches; a CPU wants shards that fit its cache. */
  readonly isGpu: boolean;
  /** `longRunning` says that the program will run often enough to repay starting worker threads at once. */
  compile(fn: TensorFunction, shapes: Shapes, options?: { longRunning?: boolean }): Program;
  dispose(): Promise<void>;
}

export const DEVICES = ["auto", "cpu", "cuda", "webgpu"] as const;
export type Device = (typeof DEVICES)[number];

/** Settings of {@link createEngine}. */
export interface EngineOptions {
  /** Default `auto`: CUDA for eager work where it runs, the CPU otherwise. */
  device?: Device;
  /**
   * `compiled` traces to ONNX and `eager` runs on `@tensorflow/tfjs-node-gpu`. `training` is eager on CUDA and compiled
   * elsewhere. Default `compiled`.
   */
  mode?: "compiled" | "eager" | "training";
  /** Worker threads for the CPU. Default: one a core. */
  threads?: number;
}

/** The device asked for is absent. The message says what to install. */
export class DeviceError extends Error {
  override name = "DeviceError";
}

/** A worker thread died, most often for lack of memory. */
export class WorkerError extends Error {
  override name = "WorkerError";
}

/** The number of values in a tensor of this shape. */
export function sizeOf(shape: Shape): number {
  return shape.reduce((product, size) => product * size, 1);
}

/** Maps the values of a record, keeping its keys. */
export function mapValues<In, Out>(
  record: Record<string, In>,
  transform: (value: In, name: string) => Out,
): Record<string, Out> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, transform(value, name)]));
}
