import { sizeOf, type Shape } from "../engine.ts";
import type { Attributes, OnnxConstant, OnnxGraph, OnnxNode, OnnxValue } from "./onnx.ts";

/** A float32 tensor in the graph. Booleans are 0 and 1. */
export interface Value extends OnnxValue {
  /** Set when every element is known to be this number. */
  uniform?: number;
}

// Constants up to this size are compared by content, so that nodes which use equal ones are shared too.
const SMALL_CONSTANT = 36;

/** Collects ONNX nodes. Asking for the same node twice gives the first, so lowerings share work without knowing it. */
export class GraphBuilder {
  readonly #nodes: OnnxNode[] = [];
  readonly #constants: OnnxConstant[] = [];
  readonly #inputs: OnnxValue[] = [];
  readonly #known = new Map<string, Value[]>();
  readonly #beforeReshape = new Map<string, Value>();
  #names = 0;

  input(name: string, shape: Shape): Value {
    this.#inputs.push({ name, shape });
    return { name, shape };
  }

  constant(values: Float32Array, shape: Shape): Value {
    if (values.length > 0 && values.every((value) => value === values[0])) return this.filled(values[0], shape);
    if (values.length > SMALL_CONSTANT) return this.#store(values, shape);
    return this.#once(`floats ${shape.join()} ${values.join()}`, () => [this.#store(values, shape)])[0];
  }

  filled(uniform: number, shape: Shape = []): Value {
    const [scalar] = this.#once(`float ${uniform}`, () => [this.#store(Float32Array.of(uniform), [])]);
    return { ...this.expand(scalar, shape), uniform };
  }

  integers(values: readonly number[]): Value {
    const create = (): Value[] => [this.#store(BigInt64Array.from(values, BigInt), [values.length])];
    return this.#once(`integers ${values.join()}`, create)[0];
  }

  op(op: string, inputs: Value[], shape: Shape, attributes: Attributes = {}): Value {
    return this.opWithOutputs(op, inputs, [shape], attributes)[0];
  }

  opWithOutputs(op: string, inputs: Value[], shapes: Shape[], attributes: Attributes = {}): Value[] {
    const names = inputs.map(({ name }) => name);
    return this.#once(`${op} ${names.join()} ${JSON.stringify(attributes)}`, () => {
      const outputs = shapes.map((shape) => ({ name: `_${this.#names++}`, shape }));
      const flops = op === "MatMul" ? 2 * sizeOf(shapes[0]) * sizeOf(inputs[0].shape.slice(-1)) : 0;
      this.#nodes.push({ op, inputs: names, outputs: outputs.map(({ name }) => name), attributes, flops });
      return outputs;
    });
  }

  reshape(value: Value, shape: Shape): Value {
    if (value.uniform !== undefined) return this.filled(value.uniform, shape);
    const source = this.#beforeReshape.get(value.name) ?? value;
    if (source.shape.join() === shape.join()) return source;
    const result = this.op("Reshape", [source, this.integers(shape)], shape);
    this.#beforeReshape.set(result.name, source);
    return result;
  }

  /** An element-wise node. Where nothing is broadcast it works on the values as they were before any reshape. */
  elementwise(op: string, inputs: Value[], shape: Shape, attributes: Attributes = {}): Value {
    const sources = inputs.map((input) => this.#beforeReshape.get(input.name) ?? input);
    const tensors = sources.filter((source) => source.shape.length > 0);
    if (tensors.length === 0 || tensors.some((source) => sizeOf(source.shape) !== sizeOf(shape))) {
      return this.op(op, inputs, shape, attributes);
    }
    const aligned = sources.map((source) =>
      source.shape.length > 0 ? this.reshape(source, tensors[0].shape) : source,
    );
    return this.reshape(this.op(op, aligned, tensors[0].shape, attributes), shape);
  }

  expand(value: Value, shape: Shape): Value {
    if (sizeOf(value.shape) === sizeOf(shape)) return this.reshape(value, shape);
    return this.op("Expand", [value, this.integers(shape)], shape);
  }

  transpose(value: Value, perm: readonly number[]): Value {
    const shape = perm.map((axis) => value.shape[axis]);
    const moved = perm.filter((axis) => value.shape[axis] > 1);
    if (moved.every((axis, i) => i === 0 || moved[i - 1] < axis)) return this.reshape(value, shape);
    return this.op("Transpose", [value], shape, { perm });
  }

  /** Multiplies the last two axes. ONNX Runtime folds the transposes into the product. */
  matMul(a: Value, b: Value, { transposeA = false, transposeB = false } = {}): Value {
    // TensorFlow.js gives plain matrices a batch axis of 1, which only costs reshapes.
    if ([a, b].every(({ shape }) => shape.length === 3 && shape[0] === 1)) {
      const [left, right] = [a, b].map((value) => this.reshape(value, value.shape.slice(1)));
      const product = this.matMul(left, right, { transposeA, transposeB });
      return this.reshape(product, [1, ...product.shape]);
    }
    const flip = (value: Value): Value => {
      const axes = [...value.shape.keys()];
      return this.transpose(value, [...axes.slice(0, -2), ...axes.slice(-2).reverse()]);
    };
    const [left, right] = [transposeA ? flip(a) : a, transposeB ? flip(b) : b];
    const batch = [left, right].map(({ shape }) => shape.slice(0, -2)).sort((p, q) => sizeOf(q) - sizeOf(p))[0];
    return this.op("MatMul", [left, right], [...batch, ...left.shape.slice(-2, -1), ...right.shape.slice(-1)]);
  }

  /** The graph of everything that the outputs depend on. */
  finish(outputs: Record<string, Value>): OnnxGraph {
    const named = Object.entries(outputs).map(([name, value]) => ({
      op: "Identity",
      inputs: [value.name],
      outputs: [name],
      attributes: {},
    }));
    const needed = new Set(Object.keys(outputs));
    const nodes = [...this.#nodes, ...named].reverse().filter((node) => {
      const isNeeded = node.outputs.some((name) => needed.has(name));
      if (isNeeded) for (const name of node.inputs) needed.add(name);
      return isNeeded;
    });
    return {
      nodes: nodes.reverse(),
      constants: this.#constants.filter(({ name }) => needed.has(name)),
      inputs: this.#inputs.filter(({ name }) => needed.has(name)),
      outputs: Object.entries(outputs).map(([name, { shape }]) => ({ name, shape })),
    };
  }

  #store(values: OnnxConstant["values"], shape: Shape): Value {
    const name = `_${this.#names++}`;
    this.#constants.push({ name, shape, values });
    return { name, shape };
  }

  #once(key: string, create: () => Value[]): Value[] {
    return this.#known.getOrInsertComputed(key, create);
  }
}
