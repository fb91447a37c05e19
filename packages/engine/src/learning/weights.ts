import * as tf from "@tensorflow/tfjs-core";
import { trace } from "../compile/trace.ts";
import { sizeOf, type Shape, type Shapes, type Tensors } from "../engine.ts";

/** A weight starts as `mean + deviation · N(0, 1)`. Both default to 0. */
export interface Initialiser {
  mean?: number;
  deviation?: number;
}

/** How a network asks for a weight. Networks hold no state, so the same code trains, infers and exports. */
export type Weights = (name: string, shape: Shape, initialiser?: Initialiser) => tf.Tensor;

/** A network, or a set of losses. */
export type Network = (weights: Weights, inputs: Tensors) => Tensors;

/** The values of a network's weights, by name. */
export type Parameters = Record<string, { shape: Shape; values: Float32Array }>;

/** The weights whose names start with `prefix.` */
export function scope(weights: Weights, prefix: string): Weights {
  return (name, shape, initialiser) => weights(`${prefix}.${name}`, shape, initialiser);
}

/** Finds a network's weights by tracing it, and draws their first values from `normal`. */
export function initialise(network: Network, shapes: Shapes, normal: () => number): Parameters {
  const parameters: Parameters = {};
  const weights: Weights = (name, shape, { mean = 0, deviation = 0 } = {}) => {
    const draw = (): number => (deviation ? mean + deviation * normal() : mean);
    parameters[name] ??= { shape, values: new Float32Array(sizeOf(shape)).map(draw) };
    return tf.fill([...shape], 1);
  };
  trace((inputs) => network(weights, inputs), shapes);
  return parameters;
}

/** Fixed weights, which compile into the graph as constants. */
export function frozen(parameters: Parameters): Weights {
  return (name, shape) => tf.tensor(parameterOf(parameters, name, shape), [...shape]);
}

/** The values of one weight, which must have the shape that the network expects. */
export function parameterOf(parameters: Parameters, name: string, shape: Shape): Float32Array {
  const found = parameters[name];
  if (found?.shape.join() === shape.join()) return found.values;
  const problem = found ? `has shape [${found.shape.join()}]` : "is missing";
  throw new RangeError(`the weight ${name} ${problem}, where the network needs [${shape.join()}]`);
}
