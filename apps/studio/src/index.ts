export { serveStudio, type ServeOptions, type Studio } from "./serve.ts";
export type { SiteOptions } from "./site.ts";
export { writeStudio } from "./write.ts";
