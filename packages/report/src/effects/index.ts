export * from "./methods.ts";
export * from "./page.ts";
