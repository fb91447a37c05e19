import * as tf from "@tensorflow/tfjs-core";
import { withBackend } from "../backends/switch.ts";
import { mapValues, type Shapes, type TensorFunction } from "../engine.ts";
import { arithmetic } from "./arithmetic.ts";
import { GraphBuilder, type Value } from "./graph.ts";
import type { KernelAttributes } from "./lowering.ts";
import { movement } from "./movement.ts";
import { encodeModel, type OnnxGraph } from "./onnx.ts";

const BACKEND = "dismouse-tracer";
const GIVES_BOOLEANS = /^(Equal|Greater|Less|Logical)/;

/** A TensorFlow.js back end that computes nothing, and writes each kernel into a graph instead. */
class Tracer extends tf.KernelBackend {
  readonly graph = new GraphBuilder();
  readonly #values = new WeakMap<object, Value>();

  track(value: Value, dtype: tf.DataType = "float32"): tf.TensorInfo {
    const dataId = {};
    this.#values.set(dataId, value);
    return { dataId, shape: [...value.shape], dtype };
  }

  lookUp({ dataId }: tf.TensorInfo): Value {
    const value = this.#values.get(dataId);
    if (!value) throw new Error("A traced function used a tensor made outside it. Pass that tensor as an input.");
    return value;
  }

  override write(values: tf.backend_util.BackendValues, shape: number[]): object {
    const floats = values instanceof Float32Array ? values : Float32Array.from(values as Int32Array);
    return this.track(this.graph.constant(floats, shape)).dataId;
  }

  override readSync(): never {
    throw new Error("A traced function cannot read values. Return them as outputs.");
  }

  override disposeData = (): boolean => true;
  override numDataIds = (): number => 0;
  override incRef = (): void => undefined;
  override dispose = (): void => undefined;
  override floatPrecision = (): 32 => 32;
}

for (const [kernelName, lower] of Object.entries({ ...arithmetic, ...movement })) {
  if (tf.getKernel(kernelName, BACKEND)) continue;
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc: ({ inputs, attrs, backend }) => {
      const tracer = backend as Tracer;
      const values = mapValues(inputs as Record<string, tf.TensorInfo>, (input) => tracer.lookUp(input));
      const result = lower(tracer.graph, values, attrs as unknown as KernelAttributes);
      const isBoolean = GIVES_BOOLEANS.test(kernelName) || (kernelName !== "Cast" && inputs.x?.dtype === "bool");
      const dtype = isBoolean ? "bool" : "float32";
      return Array.isArray(result) ? result.map((value) => tracer.track(value)) : tracer.track(result, dtype);
    },
  });
}

/** Runs a function once, without computing, and returns the graph that it describes. */
export function trace(fn: TensorFunction, shapes: Shapes): OnnxGraph {
  const tracer = new Tracer();
  tf.registerBackend(BACKEND, () => tracer, -1);
  try {
    return withBackend(BACKEND, () => {
      const inputs = mapValues(shapes, (shape, name) =>
        tf.engine().makeTensorFromTensorInfo(tracer.track(tracer.graph.input(name, shape))),
      );
      const outputs = mapValues(fn(inputs), (tensor, name) => {
        if (name in shapes) throw new Error(`"${name}" names both an input and an output. Rename one.`);
        return tracer.lookUp(tensor);
      });
      return tracer.graph.finish(outputs);
    });
  } finally {
    tf.removeBackend(BACKEND);
  }
}

/** The operations in the matrix products of one run. Those on constants alone are done once, and do not count. */
export function countFlops(fn: TensorFunction, shapes: Shapes): number {
  const { nodes, inputs } = trace(fn, shapes);
  const varying = new Set(inputs.map(({ name }) => name));
  return nodes.reduce((flops, node) => {
    if (!node.inputs.some((name) => varying.has(name))) return flops;
    for (const name of node.outputs) varying.add(name);
    return flops + (node.flops ?? 0);
  }, 0);
}

/** A function as an ONNX file. It has only standard operators, and leaves out inputs that nothing uses. */
export function toOnnx(fn: TensorFunction, shapes: Shapes): Uint8Array {
  return encodeModel(trace(fn, shapes));
}
