import { createRequire } from "node:module";
import * as tf from "@tensorflow/tfjs-core";
import { DeviceError, mapValues, type Arrays, type Engine, type Shapes, type TensorFunction } from "../engine.ts";
import { withBackend } from "./switch.ts";

const BACKEND = "tensorflow";

/** Runs functions op by op on `@tensorflow/tfjs-node-gpu`, which picks the GPU when it finds one. */
export function eagerEngine(): Engine {
  const isGpu = loadBinding().isUsingGpuDevice;
  const dispose = (): Promise<void> => Promise.resolve();
  return {
    device: isGpu ? "cuda (TensorFlow, eager)" : "cpu (TensorFlow, eager)",
    isGpu,
    compile: (fn, shapes) => ({
      run: (shards) => Promise.try(() => shards.map((inputs) => runOnce(fn, shapes, inputs))),
      [Symbol.dispose]: () => undefined,
    }),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function runOnce(fn: TensorFunction, shapes: Shapes, inputs: Arrays): Arrays {
  return withBackend(BACKEND, () => {
    const outputs = fn(mapValues(shapes, (shape, name) => tf.tensor(inputs[name], [...shape])));
    return mapValues(outputs, (tensor) => Float32Array.from(tensor.dataSync()));
  });
}

function loadBinding(): { isUsingGpuDevice: boolean } {
  const require = createRequire(import.meta.url);
  // tfjs-node-gpu calls these two, which Node has removed or deprecated.
  const util = require("node:util") as Record<string, unknown>;
  util.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
  util.isArray = Array.isArray;
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  try {
    require("@tensorflow/tfjs-node-gpu");
  } catch (cause) {
    throw new DeviceError(
      `@tensorflow/tfjs-node-gpu did not load (${String(cause).split("\n")[0]}). ` +
        "Install it with its native binding, CUDA 11.2 and cuDNN 8.1, or use --device cpu.",
      { cause },
    );
  }
  return tf.findBackend(BACKEND) as unknown as { isUsingGpuDevice: boolean };
}
