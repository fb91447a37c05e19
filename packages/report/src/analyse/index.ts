export * from "./analyse.ts";
export { findConfounds, pollingRateOf, type Confound } from "./hardware.ts";
export * from "./identification.ts";
export * from "./maps.ts";
export * from "./page.ts";
export * from "./reconstructions.ts";
export { movingRows, spread } from "./sampling.ts";
export { describeStudy, type FactorEffects, type Study } from "./study.ts";
