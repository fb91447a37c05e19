import { PRETRAINED_PATH } from "@dismouse/disentangle/node";
import { serveStudio, writeStudio } from "@dismouse/studio";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import sirv from "sirv";
import { expect } from "vitest";
import { addFile, CHROMIUM, downloadFrom, test } from "./helpers.ts";

const MAIN = join(import.meta.dirname, "../../cli/src/main.ts");
const dismouse = (...args: string[]) =>
  spawn(process.execPath, ["--conditions=dismouse-source", MAIN, "studio", ...args]);

async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume().statusCode;
}

async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}/` });
}

test("the server answers only to its own name, and takes nothing in", async ({ url }) => {
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect((await fetch(url)).headers.get("content-security-policy")).toMatch(
    /^default-src 'none'.*frame-ancestors 'none'$/,
  );
  expect(await statusOf(url, { host: "localhost:8080" })).toBe(200);
  expect(await statusOf(url, { host: "localhost.example" })).toBe(403);
  expect(await statusOf(url, { range: "bytes=9-1" })).toBe(200);
  expect((await fetch(url, { method: "POST", body: "t,x,y" })).status).toBe(405);
  expect((await fetch(`${url}missing.js`)).status).toBe(404);
});

test("a busy port, a wrong model and a folder in use are refused", async ({ url, site, folder }) => {
  await expect(serveStudio({ site, port: Number(new URL(url).port) })).rejects.toThrow(/in use.*--port/);
  await expect(serveStudio({ site, port: 70_000 })).rejects.toThrow("no port 70000");
  await writeFile(join(folder, "index.html"), "mine");
  await expect(serveStudio({ site, model: join(folder, "index.html") })).rejects.toMatchObject({ name: "InputError" });
  await expect(writeStudio(folder, { site })).rejects.toThrow("holds other files");
  expect(await readFile(join(folder, "index.html"), "utf8")).toBe("mine");
});

test("the command prints its address and serves the model, and exits 2 on bad input", async ({ folder }) => {
  using server = dismouse("--no-open", "--device", "cpu");
  const address = String((await once(server.stdout, "data"))[0]).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?device=cpu$/);
  const served = await (await fetch(new URL("model.safetensors", address))).bytes();
  expect((await readFile(PRETRAINED_PATH)).equals(served)).toBe(true);

  const refused = dismouse("-o", join(folder, "out"), "--model", join(folder, "absent.safetensors"));
  expect(await Promise.all([text(refused.stderr), once(refused, "close")])).toEqual([
    expect.stringContaining("no such file"),
    [2, null],
  ]);
});

test.skipIf(!CHROMIUM)(
  "the static files run from a plain server, and can reach no other",
  async ({ browser, site, folder, logs }) => {
    await writeStudio(join(folder, "public/studio"), { site });
    let reached = 0;
    await using plain = await listen(sirv(join(folder, "public")));
    await using other = await listen((_, response) => response.end(String(++reached)));
    await using page = await browser.newPage();
    await page.goto(`${plain.url}studio/`);
    await addFile(page, logs);
    expect(await readFile(await downloadFrom(page, "Embeddings", folder), "utf8")).toMatch(/^user,session,.*\nsim1,/);
    await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url)).rejects.toThrow("Failed to fetch");
    expect(reached).toBe(0);
  },
);
