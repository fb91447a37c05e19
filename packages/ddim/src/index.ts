export * from "./schedules.ts";
export * from "./solve.ts";
export * from "./unet.ts";
