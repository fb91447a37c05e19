import { mkdir } from "node:fs/promises";
import { SITE_PATH } from "../src/index.ts";

await mkdir(SITE_PATH, { recursive: true });
