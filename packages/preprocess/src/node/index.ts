export * from "./atomic.ts";
export { fileError, keepStdin, protect as protectInput } from "./files.ts";
export * from "./read.ts";
export * from "./write.ts";
