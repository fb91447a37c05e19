// Follows docs/releasing.md on a clone of the last commit, with only Node, npm and the system's programs on PATH.
// It needs the npm registry, and publishes to a registry of its own on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { emptyProject, expectAnalysis, readJson, ROOT, shell } from "./packages-helpers.ts";

async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

/** Starts Verdaccio until the test ends. It holds what is published to it, and reads other packages from npm. */
async function startRegistry(folder) {
  await shell("npm install --ignore-scripts verdaccio@6", await emptyProject(folder));
  const address = `127.0.0.1:${await freePort()}`;
  const own = { access: "$all", publish: "$all" };
  const packages = { dismouse: own, "@dismouse/*": own, "**": { access: "$all", proxy: "npm" } };
  const uplinks = { npm: { url: (await shell("npm config get registry", folder)).trim() } };
  const config = {
    storage: "storage",
    listen: address,
    max_body_size: "100mb",
    packages,
    uplinks,
    web: { enable: false },
  };
  await writeFile(join(folder, "config.yaml"), JSON.stringify(config));
  const server = spawn("node_modules/.bin/verdaccio", ["--config", "config.yaml"], { cwd: folder, stdio: "ignore" });
  onTestFinished(() => void server.kill());
  await vi.waitFor(() => fetch(`http://${address}/-/ping`), { timeout: 60_000, interval: 250 });
  return address;
}

describe.skipIf(!process.env.DISMOUSE_TEST_RELEASE)(
  "a release (set DISMOUSE_TEST_RELEASE)",
  { timeout: 900_000 },
  () => {
    let scratch;
    let clone;
    let env;

    beforeAll(async () => {
      scratch = await mkdtemp(join(tmpdir(), "dismouse-release-"));
      clone = join(scratch, "clone");
      await mkdir(join(scratch, "bin"));
      for (const name of ["node", "npm", "npx"]) {
        await symlink(join(dirname(process.execPath), name), join(scratch, "bin", name));
      }
      env = { PATH: `${join(scratch, "bin")}:/usr/bin:/bin` };
      await shell(`! command -v pnpm && git clone ${ROOT} clone`, scratch, env);
      await shell("git config user.name test && git config user.email test@localhost", clone);
    });
    afterAll(() => rm(scratch, { recursive: true, force: true }), 300_000);

    test("npm start sets a fresh clone up, and analyses a folder", async () => {
      await expectAnalysis(clone, "npm start -- logs/", "dismouse-report", env);
      await expectAnalysis(clone, "npx --no dismouse analyse logs/ -o out", "out", env);
      await shell("rm -r logs out", clone);
    });

    test("npm installs the command from git", async () => {
      const folder = await emptyProject(join(scratch, "from-git"));
      await shell(`npm install git+file://${clone}`, folder, env);
      await expectAnalysis(folder);
    });

    test("npm pack makes one tarball that installs offline", async () => {
      const folder = await emptyProject(join(scratch, "from-tarball"));
      await shell(`npm pack --pack-destination ${folder}`, clone, env);
      await shell("npm install --offline --cache empty-cache ./*.tgz", folder, env);
      await expectAnalysis(folder);
    });

    test("changesets give the packages one version, and npm run release publishes them", async () => {
      const before = (await readJson(clone, "apps/cli/package.json")).version;
      await writeFile(join(clone, ".changeset/trial.md"), '---\n"@dismouse/engine": patch\n---\n\nA trial release.\n');
      await shell("npm run setup && npm run changeset version && git add -A && git commit -m Release", clone, env);
      const { version } = await readJson(clone, "apps/cli/package.json");
      expect(version).not.toBe(before);
      expect(await readFile(join(clone, "packages/engine/CHANGELOG.md"), "utf8")).toContain("A trial release.");

      const address = await startRegistry(join(scratch, "registry"));
      const registry = `http://${address}/`;
      await writeFile(join(scratch, "npmrc"), `//${address}/:_authToken=trial\n`);
      const publishing = {
        ...env,
        pnpm_config_registry: registry,
        pnpm_config_npmrc_auth_file: join(scratch, "npmrc"),
      };
      expect((await shell("npm run --silent pnpm -- config get registry", clone, publishing)).trim()).toBe(registry);
      await shell("npm run release", clone, publishing);
      expect(await shell("git tag", clone)).toContain(`dismouse@${version}`);

      const folder = await emptyProject(join(scratch, "from-registry"));
      await shell(`npm pack dismouse --registry ${registry}`, folder, env);
      await shell(
        `npm install --ignore-scripts --@dismouse:registry=${registry} ./dismouse-${version}.tgz`,
        folder,
        env,
      );
      expect((await readJson(folder, "node_modules/@dismouse/preprocess/package.json")).version).toBe(version);
      await expectAnalysis(folder);
    });
  },
);
