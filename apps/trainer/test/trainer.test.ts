import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { decodeModelFile } from "@dismouse/disentangle";
import { simulate } from "@dismouse/preprocess";
import { writeRecordings } from "@dismouse/preprocess/node";
import { afterAll, expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "dismouse-train-"));
const path = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

await writeRecordings(path("logs.csv"), simulate({ people: 3, sessions: 1, seconds: 10 }));
const small = {
  inputs: [{ path: "logs.csv" }],
  unet: { channels: 8, levels: 1, middleBlocks: 0 },
  encoder: { channels: 8, blocks: 1 },
  batchSize: 4,
  shardSize: 2,
  steps: 300,
};

function start(name, settings, extra = [], nodeOptions = []) {
  writeFileSync(path(`${name}.json`), typeof settings === "string" ? settings : JSON.stringify(settings));
  const args = [
    "--config",
    path(`${name}.json`),
    "-o",
    path(`${name}.safetensors`),
    "--checkpoint-seconds",
    "0.1",
    ...extra,
  ];
  const child = spawn(process.execPath, ["--conditions=dismouse-source", ...nodeOptions, MAIN, ...args]);
  const result = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  return { child, result };
}

async function stopAfterCheckpoint({ child, result }, name, signal) {
  const savedAt = () => statSync(path(`${name}.checkpoint`), { throwIfNoEntry: false })?.mtimeMs;
  for (const before = savedAt(); savedAt() === before && child.exitCode === null;) await setTimeout(5);
  child.kill(signal);
  return result;
}

const modelOf = (name) => decodeModelFile(readFileSync(path(`${name}.safetensors`)), name);

test("a run that is killed, interrupted and resumed on other threads ends on the weights of an unbroken one", async () => {
  const whole = await start("whole", small, ["--threads", "1"]).result;
  expect(whole).toMatchObject({ code: 0, stderr: expect.stringContaining("Device: cpu") });
  expect(
    readFileSync(path("whole.losses.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).step),
  ).toEqual([50, 100, 150, 200, 250, 300]);
  expect(readFileSync(path("whole.losses.html"), "utf8")).toContain("<svg");
  expect(existsSync(path("whole.checkpoint"))).toBe(false);

  await stopAfterCheckpoint(start("broken", small), "broken", "SIGKILL");
  expect(await start("broken", small).result).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Pass --resume"),
  });
  const interrupted = await stopAfterCheckpoint(start("broken", small, ["--resume"]), "broken", "SIGINT");
  expect(interrupted).toMatchObject({ code: 130, stderr: expect.stringContaining("The last good checkpoint") });
  expect(existsSync(path("broken.safetensors"))).toBe(false);
  expect(await start("broken", small, ["--resume", "--threads", "2"]).result).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Resuming after step"),
  });
  expect((await modelOf("broken")).id).toBe((await modelOf("whole")).id);
});

test("a loss that is not finite stops the run, and writes no model", async () => {
  const { code, stderr } = await start("wild", { ...small, learningRate: 1e30 }, ["--threads", "1"]).result;
  expect([code, existsSync(path("wild.safetensors"))]).toEqual([2, false]);
  expect(stderr).toMatch(/not finite at step \d+\..*lower learningRate/);
});

const preload = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];

test("a dead worker stops the run, and the checkpoint stays", async () => {
  const dies = `import { isMainThread, parentPort } from "node:worker_threads"; import { existsSync } from "node:fs";
    if (!isMainThread) { const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (...args) { if (existsSync(${JSON.stringify(path("dead.checkpoint"))})) process.exit(1); return post.apply(this, args); }; }`;
  const { code, stderr } = await start("dead", small, ["--threads", "2"], preload(dies)).result;
  expect([code, existsSync(path("dead.checkpoint"))]).toEqual([2, true]);
  expect(stderr).toMatch(/worker thread stopped.*last good checkpoint.*--resume/);
});

test.each([
  [
    "an unknown key",
    { ...small, inputs: [{ path: "absent.csv" }], lerningRate: 1 },
    [],
    /bad\.json: unknown key lerningRate/,
  ],
  ["a bad role", { inputs: [{ path: "logs.csv", role: "test" }] }, [], /inputs\.0\.role/],
  ["broken JSON", "{ steps: 3", [], /bad\.json: .*Write a JSON object/],
  ["an absent device", small, ["--device", "tpu"], /no device "tpu"/],
])("%s is named before any training", async (_, settings, extra, message) => {
  const { code, stderr } = await start("bad", settings, extra).result;
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});
