import * as tf from "@tensorflow/tfjs-core";
import { mapValues, sizeOf, type TensorFunction, type Tensors } from "../engine.ts";
import { parameterOf, type Network, type Parameters, type Weights } from "./weights.ts";

/**
 * Turns a network with a scalar output `loss` into a function of its inputs and of `weights`, all parameters end to
 * end. It gives the network's outputs and `gradient`, laid out like `weights`.
 */
export async function withGradient(network: Network, parameters: Parameters): Promise<TensorFunction> {
  // The core package registers no gradients, and the full one is too slow to load for inference.
  await import("@tensorflow/tfjs");
  const layout = Object.entries(parameters);
  return ({ weights: flat, ...inputs }) => {
    const parts = tf.split(
      flat,
      layout.map(([, { shape }]) => sizeOf(shape)),
    );
    const tensors = new Map(layout.map(([name, { shape }], i) => [name, tf.reshape(parts[i], [...shape])]));
    const weights: Weights = (name, shape) => {
      parameterOf(parameters, name, shape);
      return tensors.get(name) as tf.Tensor;
    };
    let outputs: Tensors = {};
    const loss = (): tf.Tensor => {
      outputs = network(weights, inputs);
      for (const output of Object.values(outputs)) output.kept = true;
      return outputs.loss;
    };
    const { grads } = tf.engine().gradients(loss, [...tensors.values()], undefined, true);
    const gradient = tf.concat(parts.map((part, i) => (grads[i] ? tf.reshape(grads[i], [-1]) : tf.zerosLike(part))));
    const results = mapValues(outputs, (output) => tf.clone(output));
    tf.dispose(outputs);
    return { ...results, gradient };
  };
}

/** All values end to end, in the order of their names. */
export function flatten(parameters: Parameters): Float32Array {
  const parts = Object.values(parameters);
  const flat = new Float32Array(parts.reduce((sum, { values }) => sum + values.length, 0));
  parts.reduce((offset, { values }) => (flat.set(values, offset), offset + values.length), 0);
  return flat;
}

/** The reverse of {@link flatten}: a copy of `flat`, named and shaped like `layout`. */
export function unflatten(flat: Float32Array, layout: Parameters): Parameters {
  let end = 0;
  return mapValues(layout, ({ shape, values }) => ({ shape, values: flat.slice(end, (end += values.length)) }));
}
