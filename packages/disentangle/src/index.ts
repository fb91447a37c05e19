export { CODE_SIZE, modelConfigSchema, PRESETS, type ModelConfig, type PresetName } from "./config.ts";
export { decodeModelFile, encodeModelFile, type ModelData, type Provenance } from "./file/model-file.ts";
export { Model, type ModelOptions } from "./model.ts";
export type * from "./parts.ts";
