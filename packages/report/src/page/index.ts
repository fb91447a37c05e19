export * from "./blocks.ts";
export * from "./format.ts";
export * from "./html.ts";
export * from "./page.ts";
export * from "./style.ts";
