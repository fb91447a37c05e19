/** Estimates x_0 from `x = x_0 + σε`: f_θ of DisMouse's equation 4. */
export type Denoiser = (x: Float32Array, sigma: number) => Float32Array | Promise<Float32Array>;

/** Settings of {@link sample} and {@link invert}. Give both the same ones. */
export interface SolverOptions {
  /** Noise levels above 0, in rising order. Each costs one call of the denoiser. */
  sigmas: readonly number[];
  /** 1 is DDIM. 2, the default, is DPM-Solver++(2M) (Lu et al. 2022). */
  order?: 1 | 2;
  signal?: AbortSignal;
}

/** Turns x_T, on the scale of N(0, I), into x_0 (equations 2 to 4). It is deterministic. */
export async function sample(denoise: Denoiser, noise: Float32Array, options: SolverOptions): Promise<Float32Array> {
  const { sigmas } = options;
  const scale = terminalScale(sigmas);
  const x = await walk(
    denoise,
    noise.map((value) => value * scale),
    sigmas.toReversed(),
    options,
  );
  return denoise(x, sigmas[0]);
}

/** Finds the x_T from which {@link sample} returns to x_0, by walking the same levels upwards (equation 5). */
export async function invert(denoise: Denoiser, clean: Float32Array, options: SolverOptions): Promise<Float32Array> {
  const { sigmas } = options;
  // The denoiser is undefined at σ = 0, so the first step takes its estimate of the noise from the lowest level.
  const estimate = await denoise(clean, sigmas[0]);
  const x = await walk(
    denoise,
    clean.map((value, i) => 2 * value - estimate[i]),
    sigmas,
    options,
  );
  const scale = terminalScale(sigmas);
  return x.map((value) => value / scale);
}

/** Classifier-free guidance: 1 is the conditional denoiser, and more pushes away from the unconditional one. */
export function guided(conditional: Denoiser, unconditional: Denoiser, strength: number): Denoiser {
  if (strength === 1) return conditional;
  return async (x, sigma) => {
    const [towards, from] = [await conditional(x, sigma), await unconditional(x, sigma)];
    return from.map((value, i) => value + strength * (towards[i] - value));
  };
}

async function walk(
  denoise: Denoiser,
  start: Float32Array,
  path: readonly number[],
  { order = 2, signal }: SolverOptions,
): Promise<Float32Array> {
  let x = start;
  let previous: Float32Array | undefined;
  for (let step = 0; step < path.length - 1; step++) {
    signal?.throwIfAborted();
    const estimate = await denoise(x, path[step]);
    const kept = path[step + 1] / path[step];
    const lead = order === 2 && previous ? Math.log(kept) / (2 * Math.log(path[step] / path[step - 1])) : 0;
    previous ??= estimate;
    const next = new Float32Array(x.length);
    for (let i = 0; i < x.length; i++) {
      next[i] = kept * x[i] + (1 - kept) * (estimate[i] + lead * (estimate[i] - previous[i]));
    }
    [x, previous] = [next, estimate];
  }
  return x;
}

function terminalScale(sigmas: readonly number[]): number {
  return Math.hypot(1, sigmas[sigmas.length - 1]);
}
