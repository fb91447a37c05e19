export * from "./adjust.ts";
export { parseCondition, rowsWhere, type Condition } from "./effects/columns.ts";
export * from "./effects/effects.ts";
export * from "./effects/summary.ts";
export * from "./result.ts";
export * from "./several-samples.ts";
export * from "./shapiro-wilk.ts";
export * from "./two-samples.ts";
