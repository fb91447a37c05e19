export * from "./analyse/index.ts";
export * from "./effects/index.ts";
export * from "./embeddings.ts";
export * from "./evaluate/index.ts";
export * from "./loss-curves.ts";
export * from "./page/index.ts";
export * from "./plot/index.ts";
export * from "./reconstruct.ts";
