// Bundles the page into dist/site, or into the folder that is given.
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { POLICY } from "../src/policy.ts";
import { licencesOf } from "./licences.ts";

const ROOT = join(import.meta.dirname, "..");
const RUNTIME = "ort-wasm-simd-threaded.asyncify.wasm";

const [given] = process.argv.slice(2);
const site = given ?? join(ROOT, "dist/site");
if (given === undefined) await rm(site, { recursive: true, force: true });

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: {
    studio: "src/page/main.ts",
    "studio-worker": "src/worker/main.ts",
    style: "src/page/style.css",
    icon: "src/page/icon.svg",
  },
  outdir: site,
  conditions: ["dismouse-source", "module"],
  loader: { ".svg": "copy" },
  target: "es2024",
  format: "esm",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  logLevel: "warning",
});
const page = await readFile(join(ROOT, "src/page/index.html"), "utf8");
await writeFile(join(site, "index.html"), page.replace("{policy}", POLICY));
await copyFile(fileURLToPath(import.meta.resolve(`onnxruntime-web/${RUNTIME}`)), join(site, RUNTIME));

const bundled = Object.keys(metafile.inputs).filter((path) => !path.startsWith("(disabled)"));
await writeFile(join(site, "LICENSES.txt"), await licencesOf(bundled.map((path) => join(ROOT, path))));
