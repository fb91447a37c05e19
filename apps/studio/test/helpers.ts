import { simulate } from "@dismouse/preprocess";
import { writeRecordings } from "@dismouse/preprocess/node";
import { serveStudio } from "@dismouse/studio";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";
import { test as base, expect } from "vitest";

export const CHROMIUM = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export const PEOPLE = simulate({ people: 3, sessions: 2, seconds: 16.5, tasks: ["pointing"] });

/**
 * Gives a test a page built from the present source, and `logs`, a file of {@link PEOPLE}. The test fails if the page
 * asks for anything but its own files, or if it logs an error, as it does when its policy is broken.
 */
export const test = base.extend<{
  folder: string;
  site: string;
  url: string;
  browser: Browser;
  logs: string;
  page: Page;
}>({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      using folder = mkdtempDisposableSync(join(tmpdir(), "dismouse-"));
      await use(folder.path);
    },
    { scope: "file" },
  ],
  site: [
    async ({ folder }, use) => {
      execFileSync(process.execPath, [join(import.meta.dirname, "../scripts/build.ts"), join(folder, "site")]);
      await use(join(folder, "site"));
    },
    { scope: "file" },
  ],
  url: [
    async ({ site }, use) => {
      await using studio = await serveStudio({ site });
      await use(studio.url);
    },
    { scope: "file" },
  ],
  browser: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      // The flag offers a WebGPU adapter in software, which the page uses only when it is told to.
      await using browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--enable-unsafe-webgpu"] });
      await use(browser);
    },
    { scope: "file" },
  ],
  logs: [
    async ({ folder }, use) => {
      await writeRecordings(join(folder, "people.csv"), PEOPLE);
      await use(join(folder, "people.csv"));
    },
    { scope: "file" },
  ],
  async page({ browser, url }, use) {
    await using context = await browser.newContext({ viewport: { width: 1366, height: 720 } });
    const [requests, errors] = [new Array<string>(), new Array<string>()];
    context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    await page.goto(url);
    await use(page);
    // Requests from workers are seen too.
    expect(requests).toContain(`GET ${url}studio-worker.js`);
    expect(requests.filter((request) => !request.startsWith(`GET ${url}`))).toEqual([]);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export async function openTab(page: Page, name: string) {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await page.getByRole("region", { name, exact: true }).waitFor();
}

export async function addFile(page: Page, path: string) {
  await page.getByLabel("Choose files").setInputFiles(path);
  await button(page, "Embeddings").waitFor();
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function downloadFrom(page: Page, name: string | RegExp, folder: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
