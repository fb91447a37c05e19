import { EventKind, type Recording } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { button, CHROMIUM, downloadFrom, openTab, test } from "./helpers.ts";

const pressesOf = ({ event, x, y }: Recording) =>
  [...event.keys()].filter((i) => event[i] === EventKind.down).map((i) => [x[i], y[i]]);

async function clickCentre(page: Page, target: Locator) {
  const { x, y, width, height } = await target.evaluate((element) => element.getBoundingClientRect().toJSON());
  await page.mouse.click(x + width / 2, y + height / 2);
}

describe.skipIf(!CHROMIUM)("recording, in Chromium", () => {
  test("the numbered points cover 24 kinds of move twice, with the mouse noted", async ({ page, folder }) => {
    await openTab(page, "Record");
    await page.getByLabel("Name or id").fill("007");
    await page.getByLabel("CPI").fill("1600");
    await page.getByLabel("Pointer speed").fill("10");
    await page.getByLabel("Acceleration").selectOption("off");
    await button(page, "Play numbered points").click();
    const arena = await page.locator(".arena").boundingBox();
    expect(arena).toMatchObject({ width: 1000, height: 600 });
    for (let round = 0; round < 6; round++) {
      await clickCentre(page, button(page, round === 0 ? "Start" : "Next"));
      for (let square = 0; square < 8; square++) await clickCentre(page, page.locator(".square").nth(square));
    }
    await button(page, "Done").click();

    const rounds = await readRecordings(await downloadFrom(page, /^Download numbered-points/, folder));
    expect(rounds).toHaveLength(6);
    const kinds = rounds.flatMap((round) => {
      expect(round).toMatchObject({ user: "007", labels: { task: "numbered-points", finished: "yes" } });
      expect(round.mouse).toMatchObject({ cpi: 1600, sensitivity: 10, acceleration: false });
      const tiles = [
        [4, 3],
        ...pressesOf(round).map(([x, y]) => [Math.floor((x - arena.x) / 100), Math.floor((y - arena.y) / 100)]),
      ];
      return tiles.slice(1).map(([x, y], i) => String([x - tiles[i][0], y - tiles[i][1]]));
    });
    const directions = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
    const expected = [1, 3, 5].flatMap((length) => directions.map(([x, y]) => String([length * x, length * y])));
    expect(kinds.sort()).toEqual([...expected, ...expected].sort());

    await openTab(page, "Data");
    await page.getByText(/8 clicks.*cpi 1600/).waitFor();
  });

  test("a warm-up round lasts 15 s, and stopping early loses nothing", async ({ page, folder }) => {
    await page.clock.install();
    await openTab(page, "Record");
    await button(page, "Play warm-up").click();
    await page.keyboard.press("Escape");
    expect(await page.getByRole("alert").innerText()).toContain("No mouse movement was recorded");

    await button(page, "Play warm-up").click();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await clickCentre(page, button(page, "Start"));
    for (let hit = 0; hit < 6; hit++) await clickCentre(page, page.locator(".target"));
    await page.clock.runFor(14_999);
    expect(await page.locator(".target").count()).toBe(1);
    await page.clock.runFor(1);
    await clickCentre(page, button(page, "Next"));
    await clickCentre(page, page.locator(".target"));
    await page.keyboard.press("Escape");
    await page.clock.resume();

    await page.getByText("not downloaded yet").first().waitFor({ state: "attached" });
    // Playwright answers no to the question whether to remove it.
    await button(page, /^Remove warm-up/).click();
    const [first, second] = await readRecordings(await downloadFrom(page, /^Download warm-up/, folder));
    expect([first.labels, second.labels]).toMatchObject([
      { finished: "yes", score: "360" },
      { finished: "no", score: "60" },
    ]);
    const presses = pressesOf(first);
    expect(presses).toHaveLength(6);
    presses.slice(1).forEach(([x, y], i) => {
      expect(Math.abs(x - presses[i][0])).toBeGreaterThan(124);
      expect(Math.abs(y - presses[i][1])).toBeGreaterThan(74);
    });
  });
});
