// Makes the root package whole for `npm pack` and `npm install git+…`: the built command line, with its dependencies
// as plain files beside it. npm then fetches nothing more, and runs no dependency's install script.
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { isAbsolute, join, matchesGlob } from "node:path";

const STAGE = ".cache/bundle";
// Node finds this folder from apps/cli, and npm, which never packs the root's node_modules, packs this one.
const DEPENDENCIES = "apps/node_modules";

// Source maps, and ONNX Runtime for other platforms, would more than double the size.
function isNeeded(path: string): boolean {
  const isRuntime = matchesGlob(path, `${STAGE}/node_modules/onnxruntime-node/bin/*/*/*`);
  return isRuntime ? path.endsWith(join(process.platform, process.arch)) : !path.endsWith(".map");
}

function bundle(): void {
  for (const folder of [STAGE, DEPENDENCIES]) rmSync(folder, { recursive: true, force: true });
  const deploy = `deploy --filter dismouse --prod --node-linker hoisted ${STAGE}`;
  execSync(`npm run setup && npm run pnpm -- ${deploy}`, { stdio: ["ignore", process.stderr, process.stderr] });
  // A copy, because npm stalls when it packs pnpm's hard links.
  cpSync(`${STAGE}/node_modules`, DEPENDENCIES, { recursive: true, filter: isNeeded });
  rmSync(STAGE, { recursive: true });
}

// `prepare` is the only script that npm runs before it packs a git dependency, but every install runs it too.
const isBeingPacked = isAbsolute(process.env.npm_package_resolved ?? "");
if (isBeingPacked) bundle();
