// Times each action of the built studio in Chromium, and prints a row of Markdown for each:
//   node apps/studio/scripts/tour.ts FOLDER [PICTURE.png]
// With `sample` as the folder it uses the simulated sample, as the manual's picture does.
import { execFileSync } from "node:child_process";
import { serveStudio } from "@dismouse/studio";
import { median } from "d3-array";
import { chromium, type Locator } from "playwright-core";

const [folder, picture] = process.argv.slice(2);
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
await using studio = await serveStudio();
await using browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
page.setDefaultTimeout(0);

const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
const openTab = (name: string): Promise<void> => page.getByRole("navigation").getByRole("link", { name }).click();
const decoded = (): Promise<void> => page.locator('.window[aria-busy="false"]').waitFor();

async function timed(action: string, ...steps: (() => Promise<unknown>)[]): Promise<void> {
  const startMs = performance.now();
  for (const step of steps) await step();
  console.log(`| ${action} | ${((performance.now() - startMs) / 1000).toFixed(1)} s |`);
}

/** From the slider's event to the frame that shows its result, on the page's own clock. */
function redrawMs(value: number): Promise<number> {
  return page.getByRole("slider", { name: "Blend" }).evaluate(async (slider: HTMLInputElement, text) => {
    const line = (): unknown => document.querySelector(".window .generated .line")?.getAttribute("d");
    const [before, startMs] = [line(), performance.now()];
    slider.value = text;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (line() === before) await new Promise(requestAnimationFrame);
    return performance.now() - startMs;
  }, String(value));
}

await page.goto(studio.url);
await timed(
  "read",
  () =>
    folder === "sample" ? button("Try the sample").click() : page.getByLabel("Choose a folder").setInputFiles(folder),
  () => page.locator(".replay").waitFor({ state: "attached" }),
);
await timed(
  "map",
  () => openTab("Explore"),
  () => page.getByLabel("Map of E_user").waitFor(),
  decoded,
);
if (await page.getByRole("slider", { name: "Blend" }).isEnabled()) {
  const redraws: number[] = [];
  for (const value of [0.5, 0.1, 0.6, 0.2, 0.7, 0.3, 1]) {
    redraws.push(await redrawMs(value));
    await decoded();
  }
  console.log(`| a slider, median of ${redraws.length} | ${median(redraws)?.toFixed(0)} ms |`);
}
if (picture) await page.screenshot({ path: picture });
else {
  await openTab("Data");
  for (const name of ["Embeddings", "Report"])
    await timed(name.toLowerCase(), () => Promise.all([page.waitForEvent("download"), button(name).click()]));
  await timed(
    "anonymise and audit",
    () => openTab("Anonymise"),
    () => button("Anonymise").click(),
    () => button("Anonymised data").waitFor(),
  );
}
