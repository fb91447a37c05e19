import { backend_util, util } from "@tensorflow/tfjs-core";
import { sizeOf } from "../engine.ts";
import { algorithmFor, checkConvolution } from "./convolution.ts";
import type { GraphBuilder, Value } from "./graph.ts";
import type { KernelAttributes, Lowering } from "./lowering.ts";

const AS_FLOAT = { to: 1 };
const AS_BOOLEAN = { to: 9 };

const SAME_NAME = "Abs Asinh Cos Exp Floor Log Neg Reciprocal Relu Round Sigmoid Sign Sin Softplus Sqrt Tanh".split(
  " ",
);
const BINARY = { Add: "Add", Sub: "Sub", Multiply: "Mul", RealDiv: "Div", Pow: "Pow", Maximum: "Max", Minimum: "Min", LogicalAnd: "Mul" }; // prettier-ignore
const COMPARISONS = { Equal: "Equal", Greater: "Greater", GreaterEqual: "GreaterOrEqual", Less: "Less", LessEqual: "LessOrEqual" }; // prettier-ignore

/** Kernels that compute, by their TensorFlow.js names. */
export const arithmetic: Record<string, Lowering> = {
  ...lowerEach(
    SAME_NAME.map((op) => [op, op]),
    (op) =>
      (graph, { x }) =>
        graph.elementwise(op, [x], x.shape),
  ),
  ...lowerEach(
    Object.entries(BINARY),
    (op) =>
      (graph, { a, b }) =>
        binary(graph, op, a, b),
  ),
  ...lowerEach(
    Object.entries(COMPARISONS),
    (op) =>
      (graph, { a, b }) =>
        compare(graph, op, a, b),
  ),
  AddN: (graph, terms) => Object.values(terms).reduce((sum, term) => binary(graph, "Add", sum, term)),
  LogicalNot: (graph, { x }) => binary(graph, "Sub", graph.filled(1), x),
  Square: (graph, { x }) => binary(graph, "Mul", x, x),
  Rsqrt: (graph, { x }) => graph.elementwise("Reciprocal", [graph.elementwise("Sqrt", [x], x.shape)], x.shape),
  Log1p: (graph, { x }) => graph.elementwise("Log", [binary(graph, "Add", x, graph.filled(1))], x.shape),
  // One vectorised pass where a comparison and a cast take two; only inputs below 1e-30 come out between 0 and 1.
  Step: (graph, { x }, { alpha }) => {
    const step = graph.elementwise("HardSigmoid", [x], x.shape, { alpha: { float: 1e30 }, beta: { float: 0 } });
    return binary(graph, "Add", binary(graph, "Mul", step, graph.filled(1 - alpha)), graph.filled(alpha));
  },
  ClipByValue: (graph, { x }, { clipValueMin, clipValueMax }) =>
    graph.elementwise("Clip", [x, graph.filled(clipValueMin), graph.filled(clipValueMax)], x.shape),
  Select: (graph, { condition, t, e }) =>
    graph.op("Where", [graph.elementwise("Cast", [condition], condition.shape, AS_BOOLEAN), t, e], t.shape),
  Softmax: (graph, { logits }, { dim }) => graph.op("Softmax", [logits], logits.shape, { axis: dim }),
  Cumsum: (graph, { x }, { axis, exclusive, reverse }) =>
    graph.op("CumSum", [x, graph.integers([Number(axis)])], x.shape, { exclusive: +exclusive, reverse: +reverse }),
  Sum: reduction("ReduceSum", () => 1),
  Mean: reduction("ReduceMean", (count) => 1 / count),
  Max: (graph, inputs, attrs) => {
    const { reductionIndices } = attrs as unknown as { reductionIndices: KernelAttributes["axis"] };
    return reduction("ReduceMax")(graph, inputs, { ...attrs, axis: reductionIndices });
  },
  Min: reduction("ReduceMin"),
  BatchMatMul: (graph, { a, b }, attrs) => graph.matMul(a, b, attrs),
  Conv2D: (graph, { x, filter }, attrs) => {
    checkConvolution(x, filter, attrs);
    return algorithmFor(x, filter.shape[3]).convolve(graph, x, filter, false);
  },
  Conv2DBackpropInput: (graph, { dy, filter }, attrs) => {
    checkConvolution(dy, filter, attrs);
    return algorithmFor(dy, filter.shape[2]).convolve(graph, dy, filter, true);
  },
  Conv2DBackpropFilter: (graph, { x, dy }) => algorithmFor(x, dy.shape[3]).filterGradient(graph, x, dy),
};

function lowerEach(kernels: string[][], lower: (op: string) => Lowering): Record<string, Lowering> {
  return Object.fromEntries(kernels.map(([kernel, op]) => [kernel, lower(op)]));
}

function binary(graph: GraphBuilder, op: string, a: Value, b: Value): Value {
  const shape = backend_util.assertAndGetBroadcastShape([...a.shape], [...b.shape]);
  // The gradients of sum and mean multiply by full-size ones, and those of slices add zeros.
  const neutral = { Mul: 1, Div: 1, Pow: 1, Add: 0, Sub: 0 }[op] ?? NaN;
  if (b.uniform === neutral) return graph.expand(a, shape);
  if (a.uniform === neutral && (op === "Mul" || op === "Add")) return graph.expand(b, shape);
  // The gradient of rsqrt.
  if (op === "Pow" && b.uniform === 1.5) return binary(graph, "Mul", a, graph.elementwise("Sqrt", [a], a.shape));
  return graph.elementwise(op, [a, b], shape);
}

function compare(graph: GraphBuilder, op: string, a: Value, b: Value): Value {
  const booleans = binary(graph, op, a, b);
  return graph.elementwise("Cast", [booleans], booleans.shape, AS_FLOAT);
}

/** `weight` marks a weighted sum: over leading axes, that is several times faster as a product with a constant row. */
function reduction(op: string, weight?: (count: number) => number): Lowering {
  return (graph, { x }, { axis, keepDims }) => {
    const axes = util.parseAxisParam(axis as number[], [...x.shape]).toSorted((p, q) => p - q);
    const kept = x.shape.map((size, i) => (axes.includes(i) ? 1 : size));
    const shape = keepDims ? kept : x.shape.filter((_, i) => !axes.includes(i));
    const count = sizeOf(x.shape) / sizeOf(kept);
    if (count === 1) return graph.reshape(x, shape);
    if (weight && axes.every((reduced, i) => reduced === i) && sizeOf(kept) > 1) {
      const rows = graph.reshape(x, [count, sizeOf(kept)]);
      return graph.reshape(graph.matMul(graph.filled(weight(count), [1, count]), rows), shape);
    }
    return graph.op(op, [x, graph.integers(axes)], shape, { keepdims: keepDims ? 1 : 0 });
  };
}
