import { backend_util, slice_util, util, type TensorInfo } from "@tensorflow/tfjs-core";
import { sizeOf } from "../engine.ts";
import type { GraphBuilder, Value } from "./graph.ts";
import type { KernelAttributes, Lowering } from "./lowering.ts";

// WebGPU promises a shader 8 buffers, and ONNX Runtime's Split binds its input and every output.
const MOST_SPLIT_PARTS = 7;

/** Kernels that only create or move values, by their TensorFlow.js names. */
export const movement: Record<string, Lowering> = {
  Identity: (_, { x }) => x,
  Cast: (_, { x }, { dtype }) => {
    if (dtype !== "float32") throw new Error(`A cast to ${dtype} does not compile. Keep values in float32.`);
    return x;
  },
  Fill: (graph, _, { shape, value }) => graph.filled(value, shape),
  ZerosLike: (graph, { x }) => graph.filled(0, x.shape),
  OnesLike: (graph, { x }) => graph.filled(1, x.shape),
  Reshape: (graph, { x }, { shape }) => graph.reshape(x, util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  ExpandDims: (graph, { input }, { dim }) => withNewAxis(graph, input, dim),
  Transpose: (graph, { x }, { perm }) => graph.transpose(x, perm),
  Concat: (graph, parts, { axis }) => concat(graph, Object.values(parts), axis),
  Pack: (graph, parts, { axis }) =>
    concat(
      graph,
      Object.values(parts).map((part) => withNewAxis(graph, part, Number(axis))),
      axis,
    ),
  SplitV: (graph, { x }, { numOrSizeSplits, axis }) => {
    const along = axisOf(x, axis);
    return split(graph, x, backend_util.prepareSplitSize(infoOf(x), numOrSizeSplits, along), along);
  },
  Unpack: (graph, { value }, { axis }) => {
    const along = axisOf(value, axis);
    const parts = split(graph, value, Array<number>(value.shape[along]).fill(1), along);
    return parts.map((part) => graph.reshape(part, value.shape.toSpliced(along, 1)));
  },
  Slice: (graph, { x }, attrs) => {
    const [begin, size] = slice_util.parseSliceParams(infoOf(x), attrs.begin, attrs.size);
    return slice(graph, x, begin, size);
  },
  PadV2: (graph, { x }, { paddings, constantValue }) => {
    const pads = graph.integers([...paddings.map(([before]) => before), ...paddings.map(([, after]) => after)]);
    const shape = x.shape.map((size, axis) => size + paddings[axis][0] + paddings[axis][1]);
    return graph.op("Pad", [x, pads, graph.filled(constantValue)], shape);
  },
  Tile: (graph, { x }, { reps }) => {
    const shape = x.shape.map((size, axis) => size * reps[axis]);
    const isBroadcast = reps.every((count, axis) => count === 1 || x.shape[axis] === 1);
    return isBroadcast ? graph.expand(x, shape) : graph.op("Tile", [x, graph.integers(reps)], shape);
  },
};

function concat(graph: GraphBuilder, parts: Value[], axis: KernelAttributes["axis"]): Value {
  const along = axisOf(parts[0], axis);
  const length = parts.reduce((sum, part) => sum + part.shape[along], 0);
  return graph.op("Concat", parts, parts[0].shape.with(along, length), { axis: along });
}

function split(graph: GraphBuilder, value: Value, sizes: number[], axis: number): Value[] {
  const shapes = sizes.map((size) => value.shape.with(axis, size));
  if (sizes.length <= MOST_SPLIT_PARTS)
    return graph.opWithOutputs("Split", [value, graph.integers(sizes)], shapes, { axis });
  let start = 0;
  return shapes.map((shape) => {
    const begin = shape.map((_, i) => (i === axis ? start : 0));
    start += shape[axis];
    return slice(graph, value, begin, shape);
  });
}

function slice(graph: GraphBuilder, value: Value, begin: number[], size: number[]): Value {
  const end = begin.map((start, axis) => start + size[axis]);
  return graph.op("Slice", [value, graph.integers(begin), graph.integers(end)], size);
}

function withNewAxis(graph: GraphBuilder, value: Value, axis: number): Value {
  return graph.reshape(value, value.shape.toSpliced(axis < 0 ? value.shape.length + 1 + axis : axis, 0, 1));
}

function axisOf(value: Value, axis: KernelAttributes["axis"]): number {
  return util.parseAxisParam(axis ?? 0, [...value.shape])[0];
}

function infoOf({ shape }: Value): TensorInfo {
  return { dataId: {}, shape: [...shape], dtype: "float32" };
}
