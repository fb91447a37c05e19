import { EventKind } from "@dismouse/preprocess";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { stripTypeScriptTypes } from "node:module";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { eventsOf, read } from "./logs-helpers.ts";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));
const PAGE = `<link rel="icon" href="data:,"><input autofocus><script type="module">
  import { record } from "/recorder.js";
  window.recorder = record({ user: "007", session: "s", labels: { task: "a" } });
</script>`;

test.skipIf(!executablePath)("the recorder logs the mouse in Chromium, and nothing else", async () => {
  const script = stripTypeScriptTypes(
    readFileSync(new URL(import.meta.resolve("@dismouse/preprocess/recorder")), "utf8"),
  );
  await using server = createServer(({ url }, response) => {
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript").end(url === "/" ? PAGE : script);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, deviceScaleFactor: 2 });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.mouse.move(100, 200);
  await page.keyboard.type("secret");
  // Moves that are sent together reach the page merged into fewer events.
  const burst = Array.from({ length: 20 }, (_, i) => 101 + i);
  await Promise.all(burst.map((x) => page.mouse.move(x, 200)));
  await page.evaluate("recorder.label('task', 'b')");
  await page.mouse.down();
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  await page.mouse.up();
  await page.mouse.wheel(0, 100);
  await page.waitForFunction("recorder.events.at(-1).event === 'scroll'");
  await page.evaluate("recorder.stop()");
  await page.mouse.move(1, 1);
  const text = await page.evaluate<string>("recorder.take()");

  const [recording] = await read(text);
  const events = eventsOf(recording);
  expect(events.filter(([, , , kind]) => kind === EventKind.move).map(([, x]) => x)).toEqual([100, ...burst]);
  expect(events.slice(21).map((event) => event.slice(3).join(""))).toEqual(["11", "13", "23", "21", "30"]);
  expect(recording).toMatchObject({ user: "007", screen: { width: 800, height: 600 }, labels: { pixel_ratio: "2" } });
  expect(recording.intervals?.task.map(({ value }) => value)).toEqual(["a", "b"]);
  expect(Math.abs(recording.t[0] - Date.now())).toBeLessThan(600_000);
  expect([text.includes("secret"), requests, await page.evaluate("recorder.take()")]).toEqual([false, [], ""]);
});
