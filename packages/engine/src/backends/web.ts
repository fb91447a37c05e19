import * as runtime from "onnxruntime-web/webgpu";
import { DeviceError, type Engine, type EngineOptions } from "../engine.ts";
import { compiledEngine } from "./compiled.ts";
import { gpuEngine } from "./gpu.ts";

// Sessions are single-threaded, so the runtime need not start a pool of workers.
runtime.env.wasm.numThreads = 1;

export async function openEngine({ device = "auto", mode }: EngineOptions): Promise<Engine> {
  if (device === "cuda" || mode === "eager") {
    throw new DeviceError('A browser has no CUDA device and no eager back end. Use "webgpu" or "cpu".');
  }
  if (device === "webgpu") return gpuEngine(runtime, "webgpu");
  const onCpu = (): Engine => compiledEngine(runtime, "wasm", "cpu (ONNX Runtime, WebAssembly)");
  return device === "auto" && (await hasGpu()) ? gpuEngine(runtime, "webgpu").catch(onCpu) : onCpu();
}

// A software adapter is far slower than WebAssembly.
async function hasGpu(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.info.isFallbackAdapter === false;
}
