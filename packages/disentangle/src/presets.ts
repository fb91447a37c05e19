import type { ModelConfig } from "./config.ts";
import { defaultPreset } from "./default/preset.ts";
import { paperPreset } from "./paper/preset.ts";
import type { Preset } from "./preset.ts";

export function presetOf(config: ModelConfig): Preset {
  return { default: defaultPreset, paper: paperPreset }[config.preset](config);
}
