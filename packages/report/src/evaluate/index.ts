export type { DesignOptions } from "./design.ts";
export * from "./evaluate.ts";
export * from "./examples.ts";
export * from "./page.ts";
export { describeEvaluation, evaluationTable, summariseEvaluation } from "./summary.ts";
export type { TargetOptions } from "./target.ts";
