import { PbfWriter } from "pbf";

/** A float attribute; plain numbers are integers. */
export interface FloatAttribute {
  float: number;
}

export type Attributes = Record<string, number | readonly number[] | string | FloatAttribute>;

export interface OnnxNode {
  op: string;
  inputs: string[];
  outputs: string[];
  attributes: Attributes;
  flops?: number;
}

export interface OnnxValue {
  name: string;
  shape: readonly number[];
}

export interface OnnxConstant extends OnnxValue {
  values: Float32Array | BigInt64Array;
}

/** A graph whose inputs and outputs are all float32. */
export interface OnnxGraph {
  nodes: OnnxNode[];
  constants: OnnxConstant[];
  inputs: OnnxValue[];
  outputs: OnnxValue[];
}

const IR_VERSION = 9;
const OPSET = 18;
const ElementType = { float: 1, int64: 7 };
const AttributeType = { float: 1, int: 2, string: 3, ints: 7 };

/** Serialises a graph. The field numbers are those of onnx.proto. */
export function encodeModel(graph: OnnxGraph): Uint8Array {
  const pbf = new PbfWriter();
  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeMessage(7, writeGraph, graph);
  pbf.writeMessage(8, () => pbf.writeVarintField(2, OPSET), null);
  return pbf.finish();
}

function writeGraph(graph: OnnxGraph, pbf: PbfWriter): void {
  for (const node of graph.nodes) pbf.writeMessage(1, writeNode, node);
  pbf.writeStringField(2, "dismouse");
  for (const constant of graph.constants) pbf.writeMessage(5, writeConstant, constant);
  for (const input of graph.inputs) pbf.writeMessage(11, writeValue, input);
  for (const output of graph.outputs) pbf.writeMessage(12, writeValue, output);
}

function writeNode({ op, inputs, outputs, attributes }: OnnxNode, pbf: PbfWriter): void {
  for (const input of inputs) pbf.writeStringField(1, input);
  for (const output of outputs) pbf.writeStringField(2, output);
  pbf.writeStringField(4, op);
  for (const attribute of Object.entries(attributes)) pbf.writeMessage(5, writeAttribute, attribute);
}

function writeAttribute([name, value]: [string, Attributes[string]], pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  if (typeof value === "number") {
    pbf.writeVarintField(3, value);
    pbf.writeVarintField(20, AttributeType.int);
  } else if (typeof value === "string") {
    pbf.writeStringField(4, value);
    pbf.writeVarintField(20, AttributeType.string);
  } else if ("float" in value) {
    pbf.writeFloatField(2, value.float);
    pbf.writeVarintField(20, AttributeType.float);
  } else {
    for (const item of value) pbf.writeVarintField(8, item);
    pbf.writeVarintField(20, AttributeType.ints);
  }
}

function writeConstant({ name, shape, values }: OnnxConstant, pbf: PbfWriter): void {
  for (const size of shape) pbf.writeVarintField(1, size);
  pbf.writeVarintField(2, values instanceof Float32Array ? ElementType.float : ElementType.int64);
  pbf.writeStringField(8, name);
  pbf.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
}

function writeValue({ name, shape }: OnnxValue, pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  pbf.writeMessage(2, () => pbf.writeMessage(1, writeTensorType, shape), null);
}

function writeTensorType(shape: readonly number[], pbf: PbfWriter): void {
  pbf.writeVarintField(1, ElementType.float);
  pbf.writeMessage(
    2,
    () => shape.forEach((size) => pbf.writeMessage(1, () => pbf.writeVarintField(1, size), null)),
    null,
  );
}
