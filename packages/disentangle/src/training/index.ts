export { adversaryLoss, classifierLoss, marginLoss, taughtByPeople, type People } from "../losses/identity.ts";
export { informationBound } from "../losses/information.ts";
export type { EmbedUsers, Preset, RowNetwork, Stage } from "../preset.ts";
export { presetOf } from "../presets.ts";
export { buildRows, concatenate } from "../window-inputs.ts";
export * from "./checkpoint.ts";
export * from "./config.ts";
export { TrainingSet, type TrainingData } from "./set.ts";
export * from "./train.ts";
