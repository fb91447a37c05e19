import { linearSchedule, thinSchedule } from "@dismouse/ddim";
import { WINDOW_FRAMES } from "@dismouse/preprocess";
import { CODE_SIZE, type ModelConfig } from "../config.ts";
import type { Preset } from "../preset.ts";
import { WINDOW_SHAPES } from "../window-inputs.ts";
import { conditionalDdim, scaledPositions, semanticEncoder } from "./networks.ts";

/** Section 3 of DisMouse. */
export function paperPreset(config: ModelConfig): Preset {
  const schedule = linearSchedule();
  return {
    areaOf: (track) => track.bounds,
    encoders: {
      network: (weights, inputs) => semanticEncoder(weights, scaledPositions(inputs), config),
      rowShapes: WINDOW_SHAPES,
      shardRows: 8,
    },
    denoiser: {
      network: (weights, inputs) => ({ denoised: conditionalDdim(weights, inputs, config).denoised }),
      rowShapes: { x: [WINDOW_FRAMES, 2], sigma: [], step: [], user: [CODE_SIZE], nonuser: [CODE_SIZE] },
      shardRows: 8,
    },
    solver: {
      steps: 60,
      order: 1,
      sigmas: (steps) => thinSchedule(schedule, steps),
      stepOf: (sigma) => schedule.indexOf(sigma),
    },
    poolsUser: false,
    codec: () => import("./codec.ts"),
    stages: async (training, people) => [(await import("./stage.ts")).jointStage(config, training, people)],
  };
}
