import type * as ort from "onnxruntime-common";
import type { Arrays } from "../engine.ts";

/** What `onnxruntime-node` and `onnxruntime-web` have in common. */
export type Runtime = Pick<typeof ort, "InferenceSession" | "Tensor">;

export interface Session {
  run(inputs: Arrays): Promise<Arrays>;
  release(): Promise<void>;
}

export async function openSession(runtime: Runtime, model: Uint8Array, provider: string): Promise<Session> {
  const session = await runtime.InferenceSession.create(model, {
    executionProviders: [provider],
    // Shards run side by side, one a thread; threads inside an operator scale worse.
    intraOpNumThreads: 1,
    logSeverityLevel: 3,
  });
  const signature = session.inputMetadata as ort.InferenceSession.TensorValueMetadata[];
  return {
    async run(inputs) {
      const feeds = signature.map(({ name, shape }) => {
        return [name, new runtime.Tensor("float32", inputs[name], shape as number[])] as const;
      });
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, tensor]) => [name, tensor.data as Float32Array]));
    },
    release: () => session.release(),
  };
}
