import * as runtime from "onnxruntime-web";
import { DeviceError, type Engine, type EngineOptions } from "../engine.ts";
import { compiledEngine } from "./compiled.ts";
import { gpuEngine } from "./gpu.ts";

export async function openEngine({ device = "auto", mode }: EngineOptions): Promise<Engine> {
  if (device === "cuda" || mode === "eager") {
    throw new DeviceError('A browser has no CUDA device and no eager back end. Use "webgpu" or "cpu".');
  }
  const onCpu = (): Engine => compiledEngine(runtime, "wasm", "cpu (ONNX Runtime, WebAssembly)");
  if (device === "cpu") return onCpu();
  return device === "webgpu" ? gpuEngine(runtime, "webgpu") : gpuEngine(runtime, "webgpu").catch(onCpu);
}
