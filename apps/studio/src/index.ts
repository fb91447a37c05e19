import { fileURLToPath } from "node:url";

/** The folder that holds the built page. */
export const SITE_PATH = fileURLToPath(new URL("../dist/site/", import.meta.url));
