import * as tf from "@tensorflow/tfjs-core";
import { DeviceError, type Engine } from "../engine.ts";
import { compiledEngine } from "./compiled.ts";
import type { Runtime } from "./session.ts";

const REMEDIES = {
  cuda: "Install onnxruntime-node with its CUDA provider, and the CUDA and cuDNN libraries that it asks for",
  webgpu: "Install a Vulkan, Metal or Direct3D 12 driver",
};

/** A compiled engine on a GPU. It runs a probe first, so that an absent device is an error and not a slow CPU run. */
export async function gpuEngine(runtime: Runtime, provider: keyof typeof REMEDIES): Promise<Engine> {
  const engine = compiledEngine(runtime, provider, `${provider} (ONNX Runtime)`);
  try {
    using probe = engine.compile(({ x }) => ({ y: tf.neg(x) }), { x: [1] });
    await probe.run([{ x: Float32Array.of(1) }]);
    return engine;
  } catch (cause) {
    throw new DeviceError(`No ${provider} device is available. ${REMEDIES[provider]}, or use --device cpu.`, { cause });
  }
}
