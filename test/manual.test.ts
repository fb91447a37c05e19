// Runs the `sh` and `ts` blocks of the manual, each page in a folder of its own that holds small simulated logs.
// A block that starts with a comment "Needs …" is passed over, unless it needs a folder that DISMOUSE_DATA has.
import { execFile } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { featureTable } from "../packages/features/src/index.ts";
import { simulate } from "../packages/preprocess/src/index.ts";
import { writeRecordings, writeTable } from "../packages/preprocess/src/node/index.ts";

const ROOT = join(import.meta.dirname, "..");
const PAGES = globSync(["README.md", "docs/*.md"], { cwd: ROOT }).sort();
const PROGRAMS = { cli: "dismouse", trainer: "dismouse-train", bench: "dismouse-bench" };
const NODE = [process.execPath, "--conditions=dismouse-source"];
const DATA = process.env.DISMOUSE_DATA && resolve(process.env.DISMOUSE_DATA);

const read = (page) => readFileSync(join(ROOT, page), "utf8");

function blocksOf(page) {
  return Array.from(read(page).matchAll(/^```(sh|ts)\n(.*?)^```$/gms), ([, language, code]) => {
    const needs = /^(?:#|\/\/) Needs (.*)/.exec(code)?.[1];
    const folder = /^(\w+)\//.exec(needs ?? "")?.[1];
    return { language, code, folder, runs: !needs || Boolean(folder && DATA && existsSync(join(DATA, folder))) };
  });
}

// CI itself clones, installs and builds.
function asScript(code) {
  return code
    .replace(/^(git|cd|npm) .*\n/gm, "")
    .replace(/\bnpx (?=dismouse)/g, "")
    .replace(/\bnode apps\/(\w+)\/dist\/main\.js/g, (_, app) => PROGRAMS[app]);
}

async function writeExamples(folder) {
  const recordings = simulate({ people: 4, sessions: 2, seconds: 9, tasks: ["dragging", "pointing"] }).map((one) => {
    const labels = {
      task: one.labels.task === "dragging" ? "warmup" : "pointing",
      condition: one.session.endsWith("1") ? "calm" : "hurried",
      cpi: one.labels.task === "dragging" ? "800" : "1600",
      sensitivity: "1",
    };
    return { ...one, labels };
  });
  for (const one of recordings) {
    const day = one.labels.condition === "calm" ? "monday" : "tuesday";
    for (const name of ["logs", day]) await writeRecordings(join(folder, name, one.user, `${one.session}.csv`), [one]);
  }
  await writeRecordings(join(folder, "log.csv"), recordings.slice(0, 1));
  await writeFile(join(folder, "people.csv"), "user,age\nsim1,23\nsim2,31\nsim3,44\nsim4,58\n");
  await writeTable(join(folder, "metrics.csv"), featureTable(recordings, { set: "dynamics" }));
}

let scratch;
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), "dismouse-manual-"));
  await writeExamples(join(scratch, "examples"));
  await symlink(join(ROOT, "apps/cli/node_modules"), join(scratch, "node_modules"));
  await mkdir(join(scratch, "bin"));
  for (const [app, name] of Object.entries(PROGRAMS)) {
    const words = [...NODE, join(ROOT, "apps", app, "src/main.ts")].map((word) => `"${word}"`);
    await writeFile(join(scratch, "bin", name), `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
  }
});
afterAll(() => rm(scratch, { recursive: true, force: true }));

describe.each(PAGES)("%s", (page) => {
  const blocks = blocksOf(page).filter(({ runs }) => runs);

  test.runIf(blocks.length > 0)("its commands and examples run", async () => {
    const cwd = join(scratch, "pages", page);
    await cp(join(scratch, "examples"), cwd, { recursive: true });
    for (const name of new Set(blocks.flatMap(({ folder }) => folder ?? []))) {
      await symlink(join(DATA, name), join(cwd, name));
    }
    const env = { ...process.env, PATH: join(scratch, "bin") + delimiter + process.env.PATH };
    for (const { language, code } of blocks) {
      const [program, ...args] =
        language === "sh"
          ? ["bash", "-euo", "pipefail", "-c", asScript(code)]
          : [...NODE, "--input-type=module-typescript", "-e", code];
      const failure = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 }).then(() => "", String);
      expect(failure).toBe("");
    }
  });

  test("its links lead to files and headings that exist", () => {
    const links = Array.from(read(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g));
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

function anchorsOf(page) {
  return Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}
