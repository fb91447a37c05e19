// Packs every public package, and uses each from an empty folder. It needs the npm registry.
import { globSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { emptyProject, expectAnalysis, readJson, ROOT, shell } from "./packages-helpers.ts";

const WITHOUT_TENSORS = ["@dismouse/preprocess", "@dismouse/features", "@dismouse/terminal"];
const TENSOR_LIBRARY = /tensorflow|onnxruntime/;

const { packageManager, devDependencies } = await readJson(ROOT, "package.json");
const manifests = await Promise.all(
  globSync("{packages,apps}/*/package.json", { cwd: ROOT }).map(async (path) => ({
    ...(await readJson(ROOT, path)),
    folder: join(ROOT, dirname(path)),
  })),
);
const packages = manifests.filter((manifest) => !manifest.private);
const libraries = packages.filter((manifest) => manifest.exports);

const tool = (name) => join(ROOT, "node_modules/.bin", name);
const codeEntries = ({ exports }) => Object.keys(exports).filter((entry) => exports[entry].types);
const fileName = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}`;

describe.skipIf(!process.env.DISMOUSE_TEST_PACKAGES)("packed packages (set DISMOUSE_TEST_PACKAGES)", () => {
  let scratch;
  let pnpm;
  const tarball = (manifest) => join(scratch, `${fileName(manifest)}.tgz`);

  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), "dismouse-packages-"));
    pnpm = (await shell(`npx --yes --package ${packageManager} -c "command -v pnpm"`, scratch)).trim();
    await shell(`npm run build && ${pnpm} --filter dismouse... pack --pack-destination ${scratch}`, ROOT);
  });
  afterAll(() => rm(scratch, { recursive: true, force: true }));

  describe.each(libraries)("$name", (manifest) => {
    const tarballs = () => Object.fromEntries(packages.map((one) => [one.name, `file:${tarball(one)}`]));
    const add = (names) => {
      const specs = names.map((name) => `${name}@${tarballs()[name] ?? devDependencies[name] ?? "latest"}`);
      return shell(`${pnpm} add --ignore-scripts --prefer-offline ${specs.join(" ")}`, folder);
    };
    let folder;

    beforeAll(async () => {
      folder = await emptyProject(join(scratch, fileName(manifest)));
      // A package finds only the dependencies that it declares. TensorFlow.js forgets to declare these.
      const settings = { hoistPattern: ["long", "node-fetch", "seedrandom"], overrides: tarballs() };
      await writeFile(join(folder, "pnpm-workspace.yaml"), JSON.stringify(settings));
      await add([manifest.name, "@types/node"]);
    });

    test("imports every entry, with its types", async () => {
      const entries = codeEntries(manifest).map((entry, index) => {
        return `export * as entry${index} from "${manifest.name}${entry.slice(1)}";\n`;
      });
      await writeFile(join(folder, "entries.ts"), entries.join(""));
      await shell("node entries.ts", folder);
      const options = "--noEmit --strict --module nodenext --target esnext --types node --listFiles";
      const lines = (await shell(`${tool("tsc")} ${options} entries.ts || true`, folder)).split("\n");
      expect(lines).toContainEqual(expect.stringContaining(`${manifest.name}/dist/index.d.ts`));
      // Errors inside other projects' declarations are theirs.
      const isOurs = (line) => /^(\S*node_modules\/@dismouse\/|entries\.ts|error)/.test(line);
      expect(lines.filter((line) => line.includes("error TS") && isOurs(line))).toEqual([]);
    });

    if (WITHOUT_TENSORS.includes(manifest.name)) {
      test("installs no tensor library", async () => {
        const installed = await readdir(join(folder, "node_modules/.pnpm"));
        expect(installed).toContainEqual(expect.stringContaining("papaparse"));
        expect(installed.filter((name) => TENSOR_LIBRARY.test(name))).toEqual([]);
      });
    }

    test("runs its README's example", async () => {
      const readme = await readFile(join(folder, "node_modules", manifest.name, "README.md"), "utf8");
      const [, language, code] = /^```(js|ts)\n(.*?)^```$/ms.exec(readme);
      const imported = Array.from(code.matchAll(/from "(?!node:)((?:@[^/]+\/)?[^/"]+)/g), ([, name]) => name);
      expect(imported).toContain(manifest.name);
      await add([...new Set(imported)]);
      await writeFile(join(folder, `example.${language}`), code);
      await shell(`node example.${language}`, folder);
    });
  });

  test.each(packages)("$name has its licence and README, and passes publint and attw", async (manifest) => {
    const files = (await shell(`tar tf ${tarball(manifest)}`, scratch)).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    await shell(`${tool("publint")} --strict ${tarball(manifest)}`, scratch);
    if (!manifest.exports) return;
    const entries = codeEntries(manifest).join(" ");
    await shell(`${tool("attw")} ${tarball(manifest)} --profile esm-only --entrypoints ${entries}`, scratch);
  });

  describe("dismouse, installed by npm from the tarballs", () => {
    let folder;
    beforeAll(async () => {
      folder = await emptyProject(join(scratch, "command"));
      await shell("npm install --ignore-scripts --prefer-offline ../*.tgz", folder);
    }, 300_000);

    test("analyses a folder of logs", () => expectAnalysis(folder));

    test("loads a tensor library only for the commands that run the model", async () => {
      const hook =
        'process.getBuiltinModule("module").registerHooks({ load: (url, _, next) => (console.log(url), next(url)) })';
      await writeFile(join(folder, "list-modules.js"), hook);
      await writeFile(join(folder, "log.csv"), "t,x,y\n0,0,0\n20,5,5\n40,20,10\n60,30,30\n");
      const modulesOf = (command) =>
        shell(
          `node --import ./list-modules.js node_modules/dismouse/dist/main.js ${command} log.csv -o table.csv`,
          folder,
        );
      expect(await modulesOf("embed")).toMatch(TENSOR_LIBRARY);
      expect(await modulesOf("convert")).not.toMatch(TENSOR_LIBRARY);
      expect(await modulesOf("features --set dynamics")).not.toMatch(TENSOR_LIBRARY);
    });
  });
});
