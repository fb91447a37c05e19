import type { Engine, EngineOptions } from "./engine.ts";

/** Opens an engine: ONNX Runtime's Node build in Node, and its web build (`onnxruntime-web`) in a browser. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const { openEngine } = await import("#platform");
  return openEngine(options);
}
