import { fitVae, joinColumns, oneHot, type VaeEncoder } from "@dismouse/eval";
import { createRandom, rowOf, WINDOW_FRAMES, windowPositions } from "@dismouse/preprocess";
import type { Matrix, MouseWindow } from "@dismouse/preprocess";
import { windowExcerpt } from "@dismouse/report/audit";
import { range } from "d3-array";
import { evenly, sampleOf } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import { trainingCorpus } from "./corpora.ts";
import { HISTORY, type Cases } from "./problems.ts";

type Trained = "vae" | "ablation";

/** A way to turn a problem's windows into rows of numbers. */
export interface Input {
  /** What its numbers depend on, beside the data: the model under test, or one that the tables train. */
  needs?: "model" | Trained;
  of: (bench: Bench, cases: Cases) => Promise<Matrix>;
}

export const FEATURES: Input = { of: (bench, { windows }) => bench.represent("features", windows) };
export const USER: Input = { needs: "model", of: (bench, { windows }) => bench.represent("user", windows) };
export const NONUSER: Input = { needs: "model", of: (bench, { windows }) => bench.represent("nonuser", windows) };

/** Positions at 20 Hz, scaled to [0, 1]: `[frames, 2]` a row. */
export const RAW: Input = { of: (_, { windows }) => Promise.try(positionsOf, windows) };

/** The VAE's μ or σ. It is trained once, on the same data as the ablations, and then frozen. */
export function vae(part: "mean" | "deviation"): Input {
  return {
    needs: "vae",
    of: async (bench, { windows }) => (await (await trainedVae(bench))(positionsOf(windows)))[part],
  };
}

const NOISE_WIDTH = 2 * WINDOW_FRAMES;
const TIMING_WIDTH = 48;
const ENCODED_AT_ONCE = 256;
const chances = new WeakMap<object, Promise<Matrix>>();

/**
 * x_T of each window on its own. Under the default preset its length follows the movement, so a row holds the start of
 * the UNet's noise and of the timing's, and new noise where they end early.
 */
export const CHANCE: Input = {
  needs: "model",
  of: (bench, { windows }) => chances.getOrInsertComputed(windows, () => invert(bench, windows)),
};

/** An input, and then the past activities. With `asSteps`, the input is repeated beside each activity in turn. */
export function withActivities(input: Input, { asSteps = false } = {}): Input {
  return {
    needs: input.needs,
    async of(bench, cases) {
      const x = await input.of(bench, cases);
      const { columns, values } = oneHot(
        range(HISTORY).flatMap((step) => cases.histories.map((history) => history[step])),
      );
      const steps = range(HISTORY).map((step) => ({
        rows: x.rows,
        columns,
        values: values.subarray(step * x.rows * columns),
      }));
      return joinColumns(...(asSteps ? steps.flatMap((step) => [x, step]) : [x, ...steps]));
    },
  };
}

function positionsOf(windows: MouseWindow[]): Matrix {
  const positions = {
    rows: windows.length,
    columns: 2 * WINDOW_FRAMES,
    values: new Float32Array(windows.length * 2 * WINDOW_FRAMES),
  };
  windows.forEach((window, row) => windowPositions(window, rowOf(positions, row)));
  return positions;
}

function trainedVae(bench: Bench): Promise<VaeEncoder> {
  return bench.once("vae", async () => {
    const { windows } = sampleOf(await trainingCorpus(bench).read(bench));
    return fitVae(positionsOf(evenly(windows, 50_000)), {
      channels: 2,
      steps: trainingSteps(bench, "vae"),
      seed: bench.options.seed,
    });
  });
}

/** How many updates a model that the tables train gets. */
export function trainingSteps({ options }: Bench, trained: Trained): number {
  return options.trainSteps ?? (options.quick ? 100 : { vae: 1000, ablation: 500 }[trained]);
}

async function invert(bench: Bench, windows: MouseWindow[]): Promise<Matrix> {
  const model = await bench.model();
  const columns = NOISE_WIDTH + (model.config.preset === "default" ? TIMING_WIDTH : 0);
  const x = {
    rows: windows.length,
    columns,
    values: new Float32Array(windows.length * columns).map(createRandom(bench.options.seed, "x_T").normal),
  };
  for (let first = 0; first < windows.length; first += ENCODED_AT_ONCE) {
    const excerpts = windows.slice(first, first + ENCODED_AT_ONCE).map(windowExcerpt);
    (await model.encode(excerpts)).forEach(({ chance }, i) => {
      rowOf(x, first + i).set(chance.noise?.subarray(0, NOISE_WIDTH) ?? []);
      rowOf(x, first + i).set(chance.timing?.subarray(0, TIMING_WIDTH) ?? [], NOISE_WIDTH);
    });
  }
  return x;
}
