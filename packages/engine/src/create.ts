import { DeviceError, DEVICES, type Engine, type EngineOptions } from "./engine.ts";

/** Opens an engine: ONNX Runtime's Node build in Node, and its web build (`onnxruntime-web`) in a browser. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  if (options.device !== undefined && !DEVICES.includes(options.device)) {
    throw new DeviceError(`There is no device "${options.device}". Use one of ${DEVICES.join(", ")}.`);
  }
  const { openEngine } = await import("#platform");
  return openEngine(options);
}
