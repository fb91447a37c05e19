export * from "./anonymise/anonymise.ts";
export { CANVAS } from "./anonymise/canvas.ts";
export * from "./classic.ts";
export { SOURCE_LABEL, type CopyOptions } from "./copies.ts";
export type { Generative, SeededOptions } from "./job.ts";
export * from "./perturb.ts";
export { blendParts, guidanceAt, restyle, restyleStream, type Manner, type RestyleOptions } from "./restyle.ts";
export * from "./vary.ts";
export * from "./waypoints.ts";
