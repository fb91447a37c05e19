import { logSchedule } from "@dismouse/ddim";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import type { Preset } from "../preset.ts";
import { WINDOW_SHAPES } from "../window-inputs.ts";
import { areaOf } from "./area.ts";
import { denoiseSteps, SIGMA, stepOf } from "./denoiser.ts";
import { describeRoute, routeEncoder } from "./route-encoder.ts";
import { CHUNK_SAMPLES, GUIDE_CHANNELS } from "./strip.ts";
import { userEncoder, whitened } from "./user-encoder.ts";

/** The split by construction: the route says where the cursor went, E_user how this person moves, and x_T the rest. */
export function defaultPreset(config: ModelConfig): Preset {
  return {
    areaOf,
    encoders: {
      network: (weights, inputs) => ({
        user: whitened(weights, userEncoder(weights, inputs, config.encoder)),
        nonuser: routeEncoder(weights, describeRoute(inputs)),
      }),
      rowShapes: WINDOW_SHAPES,
      shardRows: 16,
    },
    denoiser: {
      network: (weights, inputs) => ({ denoised: denoiseSteps(weights, inputs, config.unet).denoised }),
      rowShapes: {
        x: [CHUNK_SAMPLES, 2],
        sigma: [],
        step: [],
        guide: [CHUNK_SAMPLES, GUIDE_CHANNELS],
        user: [CODE_SIZE],
      },
      shardRows: 32,
    },
    solver: { steps: 12, order: 2, sigmas: (steps) => logSchedule({ steps, ...SIGMA }), stepOf },
    poolsUser: true,
    codec: () => import("./codec.ts"),
    async stages(training, people) {
      const [{ codeStage }, { decoderStage }] = await Promise.all([
        import("./code-stage.ts"),
        import("./decoder-stage.ts"),
      ]);
      return [codeStage(config, training, people), decoderStage(config, training, people)];
    },
  };
}
