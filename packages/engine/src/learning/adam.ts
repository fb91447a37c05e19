/** Settings of AdamW (Loshchilov and Hutter 2019). The other constants are PyTorch's defaults. */
export interface AdamOptions {
  /** Default 0. */
  weightDecay?: number;
  /** Gradients are scaled down to this Euclidean norm. Default: no limit. */
  clipNorm?: number;
}

/** The weights, the moments of their gradient, and the number of updates so far. */
export interface AdamState {
  readonly weights: Float32Array;
  readonly mean: Float32Array;
  readonly variance: Float32Array;
  steps: number;
}

/** `values · scale`, which spares a pass over them. */
export interface Gradient {
  values: Float32Array;
  scale: number;
}

const MEAN_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;
const EPSILON = 1e-8;

/** Updates the state in place. Returns false, and changes nothing, if the gradient is not finite. */
export function adamStep(
  state: AdamState,
  gradient: Gradient,
  learningRate: number,
  { weightDecay = 0, clipNorm = Infinity }: AdamOptions,
): boolean {
  const { weights, mean, variance } = state;
  const { values } = gradient;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += values[i] * values[i];
  if (!Number.isFinite(squares)) return false;
  const scale = gradient.scale * Math.min(1, clipNorm / (Math.sqrt(squares) * gradient.scale + 1e-6));
  state.steps++;
  const correction = Math.sqrt(1 - VARIANCE_DECAY ** state.steps);
  const stepSize = (learningRate * correction) / (1 - MEAN_DECAY ** state.steps);
  const kept = 1 - learningRate * weightDecay;
  for (let i = 0; i < values.length; i++) {
    const g = values[i] * scale;
    const m = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * g;
    const v = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * g * g;
    mean[i] = m;
    variance[i] = v;
    weights[i] = weights[i] * kept - (stepSize * m) / (Math.sqrt(v) + EPSILON * correction);
  }
  return true;
}
