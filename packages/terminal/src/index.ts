export * from "./arguments.ts";
export * from "./options.ts";
export * from "./run.ts";
