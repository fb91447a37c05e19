import { loadPretrained } from "@dismouse/disentangle/node";
import { EventKind, toWindows } from "@dismouse/preprocess";
import { readRecordings, readTable } from "@dismouse/preprocess/node";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { addFile, button, CHROMIUM, downloadFrom, openTab, PEOPLE, test } from "./helpers.ts";

const line = (rows: number) =>
  `t_ms,x,y\n${Array.from({ length: rows }, (_, i) => `${20 * i},${100 + i},50\n`).join("")}`;

async function drop(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 350,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/** The largest difference between the codes in a file and those that Node gives for the same logs. */
async function differenceFromNode(embeddings: string, logs: string) {
  await using model = await loadPretrained({ threads: 1 });
  const codes = await model.embed(toWindows(await readRecordings(logs)));
  const table = await readTable(embeddings);
  const differences = (["user", "nonuser"] as const).flatMap((code) =>
    Array.from(codes[code].values, (value, i) => {
      const column = table.find(({ name }) => name === `${code}_${i % 64}`);
      return Math.abs(value - Number(column?.values[Math.floor(i / 64)]));
    }),
  );
  expect(table[0].values).toHaveLength(codes.user.rows);
  return Math.max(...differences);
}

describe.skipIf(!CHROMIUM)("data, in Chromium", () => {
  test("a bad file is explained in place, and an option mends it", async ({ page, folder }) => {
    const path = join(folder, "bad.csv");
    await writeFile(path, line(200).replace("\n60,103,", "\n60,<b>left</b>,"));
    await drop(page, path);
    expect(await page.getByRole("alert").innerText()).toMatch(/bad\.csv:5: "<b>left<\/b>".*--skip-bad-rows/);

    await page.getByLabel("Skip bad rows").check();
    await button(page, "Read again").click();
    await page.getByText("Dropped 1 row").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    expect((await readRecordings(await downloadFrom(page, "Recordings", folder)))[0].t).toHaveLength(199);
  });

  test("a dropped folder is read as the command line reads it, and replays on its own clock", async ({
    page,
    folder,
  }) => {
    const study = join(folder, "study");
    for (const user of ["p1", "p2"]) {
      await mkdir(join(study, user), { recursive: true });
      await writeFile(join(study, user, "a.csv"), line(500));
    }
    await writeFile(join(study, "README.md"), "Notes");
    await writeFile(join(study, "p1", ".hidden.csv"), line(50));
    await page.clock.install();
    await drop(page, study);
    await page.getByText("Skipped 1 file").waitFor();
    await page.getByRole("combobox", { name: "Format" }).selectOption("parquet");
    expect(await readRecordings(await downloadFrom(page, "Recordings", folder))).toEqual(await readRecordings(study));

    await page.clock.pauseAt(Date.now() + 3_600_000);
    await button(page, "Play").click();
    await page.clock.runFor(2010);
    await button(page, "Pause").click();
    await page.clock.runFor(1000);
    // The cursor starts at 100 and gains a pixel every 20 ms. A frame lasts 16 ms.
    expect(await page.locator(".replay .cursor").getAttribute("d")).toMatch(/^M(199|200) 50/);

    await button(page, "Remove study").click();
    await page.getByText("See who moved the mouse").waitFor();
  });

  test("embeddings match Node's to 1e-3, and the report downloads", async ({ page, folder, logs }) => {
    await addFile(page, logs);
    expect(await differenceFromNode(await downloadFrom(page, "Embeddings", folder), logs)).toBeLessThan(1e-3);
    const report = await readFile(await downloadFrom(page, "Report", folder), "utf8");
    expect(report).toContain("Map of E_user");
  });

  test("they match on WebGPU too", async ({ page, folder, url }) => {
    const logs = join(folder, "short.csv");
    await writeFile(logs, line(460));
    await addFile(page, logs);
    await page.goto(`${url}?device=webgpu`);
    await addFile(page, logs);
    expect(await differenceFromNode(await downloadFrom(page, "Embeddings", folder), logs)).toBeLessThan(1e-3);
  });

  test("anonymising can be cancelled, and then gives data, key and audit", async ({ page, folder, logs }) => {
    await addFile(page, logs);
    await openTab(page, "Anonymise");
    await page.getByRole("checkbox", { name: "task" }).check();
    // The model is held back, so that the job cannot end before it is cancelled.
    const asked = new Promise((resolve) => page.context().route("**/model.safetensors", resolve, { times: 1 }));
    const [worker] = page.workers();
    await button(page, "Anonymise").click();
    await Promise.all([asked, page.getByRole("progressbar").waitFor()]);
    await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);
    await page.getByText("Cancelled.").waitFor();
    expect(await button(page, "Anonymised data").count()).toBe(0);

    await button(page, "Anonymise").click();
    await page.locator("progress[value]").waitFor();
    const shared = await readRecordings(await downloadFrom(page, "Anonymised data", folder));
    const [oldUser, oldSession, newUser, newSession] = await readTable(await downloadFrom(page, "Key", folder));
    const clicks = (recording) => recording.event.filter((kind) => kind === EventKind.down).length;
    expect(shared).toHaveLength(PEOPLE.length);
    for (const row of shared.keys()) {
      const before = PEOPLE.find(
        ({ user, session }) => user === oldUser.values[row] && session === oldSession.values[row],
      );
      const after = shared.find(
        ({ user, session }) => user === newUser.values[row] && session === newSession.values[row],
      );
      expect(after).toMatchObject({ user: expect.not.stringContaining("sim"), labels: { task: "pointing" } });
      expect(clicks(after)).toBe(clicks(before));
    }
    const shown = await page.getByRole("region", { name: "Audit" }).getByRole("cell").allInnerTexts();
    const audit = await readFile(await downloadFrom(page, "Audit", folder), "utf8");
    expect(shown).toContain("33.3%");
    for (const cell of shown) expect(audit).toContain(cell);

    await page.getByRole("checkbox", { name: "task" }).uncheck();
    expect(await button(page, "Anonymised data").count()).toBe(0);
  });
});
