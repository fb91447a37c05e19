export * from "./attack.ts";
export * from "./audit.ts";
export * from "./changes.ts";
export * from "./evidence.ts";
export * from "./summary.ts";
