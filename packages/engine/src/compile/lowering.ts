import type { GraphBuilder, Value } from "./graph.ts";

/** The attributes that TensorFlow.js passes to the kernels lowered here. Each kernel gets only its own. */
export interface KernelAttributes {
  alpha: number;
  axis: number | number[] | undefined;
  begin: number | number[];
  clipValueMax: number;
  clipValueMin: number;
  constantValue: number;
  dataFormat: string;
  dilations?: number | number[];
  dim: number;
  dtype?: string;
  exclusive: boolean;
  keepDims: boolean;
  numOrSizeSplits: number | number[];
  pad: unknown;
  paddings: [number, number][];
  perm: number[];
  reps: number[];
  reverse: boolean;
  shape: number[];
  size: number | number[];
  strides: number | number[];
  transposeA: boolean;
  transposeB: boolean;
  value: number;
}

/** Writes one TensorFlow.js kernel as ONNX nodes. A list of inputs arrives under the keys 0, 1, … */
export type Lowering = (graph: GraphBuilder, inputs: Record<string, Value>, attrs: KernelAttributes) => Value | Value[];
