import { guided, invert, sample, type Denoiser } from "@dismouse/ddim";
import { mapValues, sizeOf, type Arrays } from "@dismouse/engine";
import type { DecodeOptions } from "./parts.ts";
import type { Chunks, Preset, Run } from "./preset.ts";
import { runTogether } from "./window-inputs.ts";

// Enough to keep every thread busy between solver steps, and few enough to report progress often.
const ROWS_AT_ONCE = 256;

/** Samples or inverts the chunks of many recordings, and gives each its own rows. */
export function diffuse(
  direction: "sample" | "invert",
  chunks: readonly Chunks[],
  { preset, run }: { preset: Preset; run: Run },
  { steps = preset.solver.steps, guidance = 1, signal, onProgress }: DecodeOptions,
): Promise<Float32Array[]> {
  const { solver, denoiser } = preset;
  const options = { sigmas: solver.sigmas(steps), order: solver.order, signal };
  const widths = mapValues(denoiser.rowShapes, sizeOf);

  function denoiserOn(conditioning: Arrays): Denoiser {
    return async (x, sigma) => {
      const level = (value: number): Float32Array => new Float32Array(x.length / widths.x).fill(value);
      return (await run(denoiser, { ...conditioning, x, sigma: level(sigma), step: level(solver.stepOf(sigma)) }))
        .denoised;
    };
  }

  return runTogether(
    chunks.map(({ x, conditioning }) => ({ x, ...conditioning })),
    async (all) => {
      const result = new Float32Array(all.x.length);
      const rows = all.x.length / widths.x;
      for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
        const end = Math.min(first + ROWS_AT_ONCE, rows);
        const { x, ...conditioning } = mapValues(all, (values, name) =>
          values.subarray(first * widths[name], end * widths[name]),
        );
        const nobody = denoiserOn({ ...conditioning, user: new Float32Array(conditioning.user.length) });
        const denoise = guided(denoiserOn(conditioning), nobody, preset.poolsUser ? guidance : 1);
        result.set(await { sample, invert }[direction](denoise, x, options), first * widths.x);
        onProgress?.(end, rows);
      }
      return result;
    },
  );
}
