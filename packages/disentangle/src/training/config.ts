import { InputError } from "@dismouse/preprocess";
import * as z from "zod";
import { modelConfigSchema, PRESETS, type PresetName } from "../config.ts";

const count = z.int().min(1);
const weight = z.number().min(0);
const share = z.number().min(0).max(1);

/** The type and range of each training setting. */
export const settingsSchema = z.strictObject({
  preset: z.enum(PRESETS),
  unet: modelConfigSchema.shape.unet,
  encoder: modelConfigSchema.shape.encoder,
  seed: z.int(),
  steps: count.optional(),
  epochs: z.number().positive().optional(),
  minutes: z.number().positive().optional(),
  codeSteps: count,
  batchSize: count,
  shardSize: z.int().min(2),
  learningRate: z.number().positive(),
  warmupSteps: z.int().min(0),
  decay: z.enum(["linear", "none"]),
  weightDecay: weight,
  unlabelledShare: share,
  losses: z.strictObject({
    reconstruction: weight,
    user: weight,
    nonuser: weight,
    information: weight,
    timing: weight,
    route: weight,
  }),
  augment: z.strictObject({ gain: share, polling: share, short: share, mirror: share }),
});

/** Every training setting. docs/training.md explains each. */
export type TrainingConfig = z.infer<typeof settingsSchema>;

/** Any subset of {@link TrainingConfig}; the preset supplies the rest. */
export type TrainingSettings = { [Key in keyof TrainingConfig]?: Partial<TrainingConfig[Key]> };

const LENGTHS = ["steps", "epochs", "minutes"] as const;

const DEFAULTS: Record<PresetName, TrainingConfig> = {
  default: {
    preset: "default",
    unet: { channels: 64, levels: 3, blocksPerLevel: 1, middleBlocks: 2, groups: 0 },
    encoder: { channels: 64, blocks: 4 },
    seed: 0,
    steps: 30_000,
    codeSteps: 3000,
    batchSize: 64,
    shardSize: 32,
    learningRate: 3e-3,
    warmupSteps: 100,
    decay: "linear",
    weightDecay: 0.1,
    unlabelledShare: 0.2,
    losses: { reconstruction: 1, user: 0.1, nonuser: 0.04, information: 0.001, timing: 0.1, route: 0.04 },
    augment: { gain: 0.75, polling: 0.3, short: 0.1, mirror: 0.5 },
  },
  paper: {
    preset: "paper",
    unet: { channels: 128, levels: 4, blocksPerLevel: 2, middleBlocks: 4, groups: 32 },
    encoder: { channels: 128, blocks: 10 },
    seed: 0,
    epochs: 250,
    codeSteps: 3000,
    batchSize: 512,
    shardSize: 8,
    learningRate: 1e-4,
    warmupSteps: 0,
    decay: "none",
    weightDecay: 0,
    unlabelledShare: 0.15,
    losses: { reconstruction: 1, user: 0.01, nonuser: 0.01, information: 0.01, timing: 0, route: 0 },
    augment: { gain: 0, polling: 0, short: 0, mirror: 0 },
  },
};

const configSchema = settingsSchema.superRefine((config, context) => {
  const { preset, unet, encoder, batchSize, shardSize } = config;
  for (const issue of modelConfigSchema.safeParse({ preset, unet, encoder }).error?.issues ?? [])
    context.addIssue({ ...issue });
  const complain = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
  if (batchSize % shardSize !== 0) complain("batchSize", `must be a multiple of shardSize, which is ${shardSize}`);
  const lengths = LENGTHS.filter((key) => config[key] !== undefined);
  if (lengths.length > 1) complain(lengths[1], `cannot be set together with ${lengths[0]}`);
});

/** Checks settings and fills in the preset's. `name` stands in errors. */
export function resolveConfig(settings: unknown = {}, name = "the training config"): TrainingConfig {
  if (!isObject(settings)) throw new InputError(`${name}: the settings must be an object, such as { "steps": 1000 }.`);
  const merged: Record<string, unknown> = { ...DEFAULTS[settings.preset === "paper" ? "paper" : "default"] };
  if (LENGTHS.some((key) => settings[key] !== undefined)) for (const key of LENGTHS) merged[key] = undefined;
  for (const [key, value] of Object.entries(settings)) {
    if (value !== undefined)
      merged[key] = isObject(value) && isObject(merged[key]) ? { ...merged[key], ...value } : value;
  }
  const result = configSchema.safeParse(merged, { reportInput: true });
  if (result.success) return result.data;
  throw new InputError(result.error.issues.map((issue) => `${name}: ${describe(issue, merged)}`).join("\n"));
}

function describe(issue: z.core.$ZodIssue, settings: Record<string, unknown>): string {
  const place = issue.path.join(".");
  if (issue.code !== "unrecognized_keys") {
    const value = isObject(issue.input) || issue.input === undefined ? "" : ` is ${JSON.stringify(issue.input)}`;
    return `${place}${value}: ${issue.message}. Change it, or leave it out to use the preset's.`;
  }
  const known = Object.keys(place ? (settings[place] as object) : settingsSchema.shape).filter(
    (key) => !issue.keys.includes(key),
  );
  return `unknown key ${issue.keys.map((key) => (place ? `${place}.${key}` : key)).join(", ")}. Use one of ${known.join(", ")}.`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
