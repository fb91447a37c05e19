import * as direct from "./direct.ts";
import type { Value } from "./graph.ts";
import type { KernelAttributes } from "./lowering.ts";
import * as winograd from "./winograd.ts";

// Winograd halves the arithmetic but doubles the weights and adds passes, so it pays only for tall, wide products.
const WINOGRAD_FROM = { rows: 256, channels: 32 };

/** The faster way to convolve a signal `[1, frames, batch, channels]` into `outputs` channels. */
export function algorithmFor({ shape: [, frames, batch, channels] }: Value, outputs: number): typeof direct {
  const pays = frames * batch >= WINOGRAD_FROM.rows && Math.min(channels, outputs) >= WINOGRAD_FROM.channels;
  return pays ? winograd : direct;
}

export function checkConvolution(
  signal: Value,
  filter: Value,
  { strides, dilations, pad, dataFormat }: KernelAttributes,
): void {
  const isPlain =
    [strides, dilations ?? 1].flat().every((step) => step === 1) && pad === "same" && dataFormat === "NHWC";
  if (!isPlain || signal.shape[0] !== 1 || filter.shape[0] !== 3 || filter.shape[1] !== 1) {
    throw new Error("Only three-tap convolutions over [frames, batch, channels] compile. Use the engine's `convolve`.");
  }
}
