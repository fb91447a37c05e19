import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import * as runtime from "onnxruntime-node";
import { DeviceError, type Engine, type EngineOptions } from "../engine.ts";
import { compiledEngine } from "./compiled.ts";
import { eagerEngine } from "./eager.ts";
import { gpuEngine } from "./gpu.ts";
import { createWorkers } from "./workers.ts";

export async function openEngine(options: EngineOptions): Promise<Engine> {
  const { device = "auto", mode = "compiled", threads = availableParallelism() } = options;
  if (mode === "eager" || (mode === "training" && device === "cuda")) return checkedEagerEngine(device);
  if (device === "cuda" || device === "webgpu") return gpuEngine(runtime, device);
  if (mode === "training" && device === "auto" && existsSync("/dev/nvidiactl")) {
    try {
      return checkedEagerEngine("cuda");
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
    }
  }
  const description = `cpu (ONNX Runtime, ${threads} ${threads === 1 ? "thread" : "threads"})`;
  return compiledEngine(runtime, "cpu", description, threads > 1 ? createWorkers(threads) : undefined);
}

function checkedEagerEngine(device: EngineOptions["device"]): Engine {
  if (device === "webgpu") throw new DeviceError('The eager back end has no WebGPU device. Use mode "compiled".');
  const engine = eagerEngine();
  if (device === "cuda" && !engine.isGpu) {
    throw new DeviceError(
      "TensorFlow found no CUDA device. Install an NVIDIA driver, CUDA 11.2 and cuDNN 8.1, or use --device cpu.",
    );
  }
  if (device === "cpu" && engine.isGpu) {
    throw new DeviceError("TensorFlow has taken a CUDA device. Set CUDA_VISIBLE_DEVICES to nothing to hide it.");
  }
  return engine;
}
