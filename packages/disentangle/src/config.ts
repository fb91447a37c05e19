import * as z from "zod";

export const PRESETS = ["default", "paper"] as const;
export type PresetName = (typeof PRESETS)[number];

/** The size of E_user, and of E_nonuser. */
export const CODE_SIZE = 64;

const count = z.int().min(1);

const unetSchema = z.strictObject({
  channels: count.multipleOf(2),
  levels: count.max(5),
  blocksPerLevel: count,
  middleBlocks: z.int().min(0),
  groups: z.int().min(0),
});

const encoderSchema = z.strictObject({ channels: count, blocks: count });

/** What it takes to rebuild a model's networks. */
export const modelConfigSchema = z
  .strictObject({ preset: z.enum(PRESETS), unet: unetSchema, encoder: encoderSchema })
  .refine(({ unet }) => unet.channels % (unet.groups || 1) === 0, {
    path: ["unet", "groups"],
    error: "must divide unet.channels",
  })
  .refine(({ preset, encoder }) => preset !== "default" || encoder.blocks <= 6, {
    path: ["encoder", "blocks"],
    error: "must be 6 or fewer",
  })
  .refine(({ preset, unet, encoder }) => preset !== "paper" || encoder.channels % (unet.groups || 1) === 0, {
    path: ["unet", "groups"],
    error: "must divide encoder.channels",
  });

export type ModelConfig = z.infer<typeof modelConfigSchema>;
