import {
  convolve,
  dense,
  doubleFrames,
  groupNorm,
  halveFrames,
  mlp,
  scope,
  silu,
  swapBatchAndFrames,
  type Weights,
} from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";

/** The size of a UNet, which has `2 · levels · blocksPerLevel + middleBlocks` residual blocks. */
export interface UnetConfig {
  channels: number;
  /** Each level after the first halves the frames, so their number must divide by `2 ** (levels - 1)`. */
  levels: number;
  blocksPerLevel: number;
  middleBlocks: number;
  /** Of the group norms. It must divide `channels`. 0 leaves the norms out, and keeps their modulation. */
  groups: number;
}

export interface UnetInputs {
  /** `[batch, frames, channels]`. */
  x: tf.Tensor;
  /** The diffusion step, or any number between 0 and about 1000 that stands for the noise level: `[batch]`. */
  step: tf.Tensor;
  /** E_sem in the paper: `[batch, size]`. */
  condition: tf.Tensor;
}

interface Embeddings {
  step: tf.Tensor;
  condition: tf.Tensor;
}

/** The conditional 1-D UNet of DisMouse's section 3.1.1. It gives `[batch, frames, outputs]`, at first all zero. */
export function unet(weights: Weights, inputs: UnetInputs, outputs: number, config: UnetConfig): tf.Tensor {
  const { channels, levels, blocksPerLevel, middleBlocks, groups } = config;
  const embeddings = {
    step: silu(mlp(scope(weights, "step"), sinusoids(inputs.step, channels), [channels, channels])),
    condition: silu(mlp(scope(weights, "condition"), inputs.condition, [channels, channels])),
  };
  const blocks = (name: string, count: number, x: tf.Tensor): tf.Tensor =>
    Array.from({ length: count }).reduce<tf.Tensor>(
      (h, _, i) => residualBlock(scope(weights, `${name}.${i}`), h, embeddings, groups),
      x,
    );
  const level = (depth: number, x: tf.Tensor): tf.Tensor => {
    const skip = blocks(`down${depth}`, blocksPerLevel, x);
    const inner =
      depth === levels - 1 ? blocks("middle", middleBlocks, skip) : doubleFrames(level(depth + 1, halveFrames(skip)));
    return blocks(`up${depth}`, blocksPerLevel, tf.add(inner, skip));
  };
  const h = level(0, convolve(scope(weights, "input"), swapBatchAndFrames(inputs.x), channels));
  const features = silu(groupNorm(scope(weights, "norm"), h, groups));
  return swapBatchAndFrames(convolve(scope(weights, "output"), features, outputs, { gain: 0 }));
}

/** The first three layers of Figure 2, which are also the semantic encoder's whole block. */
export function normSiluConvolve(weights: Weights, x: tf.Tensor, groups: number): tf.Tensor {
  const activated = silu(groupNorm(scope(weights, "norm"), x, groups));
  // The next norm has a shift of its own, so a bias would only cost a pass.
  return convolve(scope(weights, "conv"), activated, x.shape[2] as number, { bias: false });
}

/** Figure 2. The second norm is modulated as `(GN(h) · (1 + s_t) + b_t) · (1 + s_z)`. */
function residualBlock(weights: Weights, x: tf.Tensor, embeddings: Embeddings, groups: number): tf.Tensor {
  const channels = x.shape[2] as number;
  const project = (name: string, from: tf.Tensor): tf.Tensor =>
    dense(scope(weights, name), from, channels, { gain: 0.5 });
  const conditionScale = tf.add(project("conditionScale", embeddings.condition), 1);
  const modulation = {
    scale: tf.mul(tf.add(project("stepScale", embeddings.step), 1), conditionScale),
    shift: tf.mul(project("stepShift", embeddings.step), conditionScale),
  };
  const h = normSiluConvolve(scope(weights, "first"), x, groups);
  const modulated = silu(groupNorm(scope(weights, "second.norm"), h, groups, modulation));
  return tf.add(x, convolve(scope(weights, "second.conv"), modulated, channels, { gain: 0, bias: false }));
}

function sinusoids(step: tf.Tensor, size: number): tf.Tensor {
  const frequencies = Float32Array.from({ length: size / 2 }, (_, i) => 10_000 ** ((-2 * i) / size));
  const angles = tf.mul(tf.reshape(step, [-1, 1]), tf.tensor(frequencies));
  return tf.concat([tf.cos(angles), tf.sin(angles)], 1);
}
