import { restyle } from "@dismouse/augment";
import { loadPretrained } from "@dismouse/disentangle/node";
import { EventKind, excerpt, type Recording } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { distanceBetween } from "@dismouse/report/analyse";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { addFile, button, CHROMIUM, downloadFrom, openTab, PEOPLE, test } from "./helpers.ts";

const clicksOf = ({ event, x, y }: Recording) =>
  [...event.keys()].filter((i) => event[i] === EventKind.down).map((i) => [x[i], y[i]]);

async function decodedPath(page: Page) {
  await page.locator('.window[aria-busy="false"]').waitFor();
  return page.locator(".window .generated .line").getAttribute("d");
}

async function chosenWindow(page: Page) {
  const [person, session] = ["Person", "Session"].map((name) => page.getByRole("combobox", { name }).inputValue());
  return `${await person}, ${await session}, from ${await page.getByRole("slider", { name: "Window from" }).inputValue()} s`;
}

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab never reaches ${target}.`);
}

describe.skipIf(!CHROMIUM)("exploring, in Chromium", () => {
  test("a dot shows its window, and each slider changes its own part", async ({ page, folder, logs }) => {
    await addFile(page, logs);
    await openTab(page, "Explore");
    for (const [code, name] of [
      ["E_nonuser", "sim3, pointing-1, from 0 s"],
      ["E_user", "sim2, pointing-2, from 8 s"],
    ]) {
      // Forced, since another dot may overlap this one.
      await page.getByLabel(`Map of ${code}`).locator(".dot", { hasText: name }).click({ force: true });
      expect(await chosenWindow(page)).toBe(name);
    }
    const whole = PEOPLE[3];
    const window = excerpt(whole, whole.t[0] + 8000, whole.t[0] + 15_984);
    const shown = await page.locator(".window .clicks").first().getAttribute("d");
    expect(shown).toBe(
      clicksOf(window)
        .map(([x, y]) => `M${x} ${y}h0`)
        .join(""),
    );

    const slider = (name: string) => page.getByRole("slider", { name });
    const decoded = async () =>
      (await decodedPath(page), await readRecordings(await downloadFrom(page, "Download window", folder)))[0];
    const [plainPath, plain] = [await decodedPath(page), await decoded()];
    await using model = await loadPretrained({ threads: 1 });
    expect(distanceBetween(plain, await model.decode(await model.encode(window)))).toBeLessThan(1);

    for (const name of ["Blend", "Noise on E_user", "Noise on E_nonuser", "Noise on fine detail", "Noise on timing"]) {
      await slider(name).fill("1");
      expect(await decodedPath(page), name).not.toBe(plainPath);
      const movesClicks = String(clicksOf(await decoded())) !== String(clicksOf(window));
      expect(movesClicks, name).toBe(name === "Noise on E_nonuser");
      await button(page, "Reset").click();
      expect(await decodedPath(page)).toBe(plainPath);
    }

    // Of many moves in a row, the last is the one that stays.
    await slider("Blend").fill("1");
    const blended = await decodedPath(page);
    await slider("Blend").press("Home");
    for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowRight");
    expect(await decodedPath(page)).toBe(blended);
    await page.getByRole("combobox", { name: "Towards" }).selectOption("sim3");
    expect(await decodedPath(page)).not.toBe(blended);

    // The studio learns a manner from excerpts, so it comes close to `restyle` and no more.
    const [mixed] = await readRecordings(await downloadFrom(page, "Download whole recording", folder));
    const [restyled] = await restyle(model, whole, { like: PEOPLE.slice(4), keepDetail: true });
    const lasts = ({ t }: Recording) => t[t.length - 1] - t[0];
    expect(clicksOf(mixed)).toEqual(clicksOf(whole));
    expect(lasts(mixed) / lasts(restyled)).toBeCloseTo(1, 1);
  });

  test("it works from the keyboard, and fits a phone", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await tabTo(page, button(page, "Try the sample"));
    await page.keyboard.press("Enter");
    await tabTo(page, page.getByLabel("Map of E_user"));
    const visited = new Set([await chosenWindow(page)]);
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      await page.keyboard.press(key);
      visited.add(await chosenWindow(page));
    }
    expect(visited.size).toBeGreaterThan(1);

    const before = await decodedPath(page);
    await tabTo(page, button(page, "Play"));
    await page.keyboard.press("Space");
    await expect
      .poll(() => page.getByRole("slider", { name: "Time", exact: true }).inputValue(), { timeout: 30_000 })
      .not.toBe("0");
    await tabTo(page, page.getByRole("slider", { name: "Noise on timing" }));
    await page.keyboard.press("End");
    expect(await decodedPath(page)).not.toBe(before);

    for (const name of ["Explore", "Data", "Record", "Anonymise"]) {
      await openTab(page, name);
      expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBe(360);
    }
  });

  test("one still cursor has no map and nobody to blend with, and says so", async ({ page, folder }) => {
    await writeFile(join(folder, "still.csv"), "t_ms,x,y\n0,5,5\n20,5,5\n40,5,5\n");
    await addFile(page, join(folder, "still.csv"));
    await openTab(page, "Explore");
    await page.getByText("A map needs 10 or more windows").waitFor();
    expect(await decodedPath(page)).toMatch(/^M5 5(L5 5)*$/);
    expect(await page.getByRole("slider", { name: "Blend" }).isDisabled()).toBe(true);
  });
});
