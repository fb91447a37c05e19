export * from "./atomic.ts";
export { fileError, protect as protectInput } from "./files.ts";
export * from "./read.ts";
export * from "./write.ts";
