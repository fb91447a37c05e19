import { loadPretrained } from "@dismouse/disentangle/node";
import { simulate, toWindows } from "@dismouse/preprocess";
import { analyse, analysisPage, describeStudy, findConfounds, pollingRateOf } from "@dismouse/report/analyse";
import { embeddingTables } from "@dismouse/report/embeddings";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

/** A 400 px reach that bulges sideways. */
function trial(user, session, { bulge = 0, intervalMs = 10, ...rest } = {}) {
  const t = Float64Array.from({ length: 1 + 800 / intervalMs }, (_, i) => i * intervalMs);
  const x = t.map((ms) => 500 - ms / 4 + bulge * Math.sin((Math.PI * ms) / 800));
  const none = new Uint8Array(t.length);
  return { user, session, t, x, y: t.map((ms) => 600 - ms / 2), event: none, button: none, labels: {}, ...rest };
}

/** Ten people, each in both conditions. */
const experiment = (settings) =>
  Array.from({ length: 20 }, (_, i) => {
    const [person, hard] = [i >> 1, i % 2 === 1];
    return trial(`p${person}`, `${i}`, {
      bulge: 20 + person + 80 * hard,
      labels: { condition: hard ? "hard" : "easy" },
      ...settings(hard, person),
    });
  });

describe("the study", () => {
  test("trials in two conditions get a paired test", () => {
    const { trials, conditions, confounds, configuration } = describeStudy(experiment(() => ({})));
    expect([trials[0].name, confounds, configuration]).toEqual(["MAD", [], undefined]);
    expect(conditions[0].effects.results.find(({ metric }) => metric === "MAD").p).toBe(2 / 2 ** 10);
  });

  test.each([
    [(hard) => ({ mouse: { cpi: hard ? 800 : 1600 } }), "mouse configuration", "condition"],
    [(hard) => ({ intervalMs: hard ? 8 : 16 }), "polling rate", "condition"],
    [(_, person) => ({ intervalMs: person < 5 ? 8 : 16 }), "polling rate", undefined],
  ])("finds the one confound of design %#", (settings, cause, label) => {
    expect(findConfounds(experiment(settings), ["condition"])).toEqual([
      { cause, label, strength: expect.closeTo(1, 9) },
    ]);
  });

  test("the polling rate is that of the moves", () => {
    expect(pollingRateOf(trial("a", "1", { intervalMs: 8 }))).toBe(125);
  });
});

describe("with the shipped model", () => {
  let model;
  beforeAll(async () => (model = await loadPretrained()));
  afterAll(() => model?.dispose());

  const documentOf = (analysis) => {
    const text = analysisPage(analysis);
    expect(text).not.toMatch(/NaN|Infinity|undefined/);
    return parseHTML(text).document;
  };
  const headings = (document) => document.querySelectorAll("h2").map(({ textContent }) => textContent);

  test("people are named from recordings that were not fitted, and their names stay text", async () => {
    const recordings = simulate({ people: 3, sessions: 1, seconds: 24 }).map((recording) => ({
      ...recording,
      user: `</title><img src=x>${recording.user}`,
    }));
    const analysis = await analyse(recordings, model);
    expect(analysis.identification).toMatchObject({
      split: "recording",
      people: 3,
      scores: { user: { chance: 1 / 3 } },
    });
    expect(analysis.identification.scores.user.value).toBeGreaterThan(0.6);
    for (const { errorPixels } of analysis.reconstructions) expect(errorPixels).toBeLessThan(10);
    const document = documentOf(analysis);
    expect(headings(document)).toEqual(
      expect.arrayContaining(["Who moved, and what they did", "Identification", "Reconstructions"]),
    );
    expect(document.querySelectorAll("img")).toHaveLength(0);
  });

  test("one short trial gives a report with what it allows", async () => {
    const document = documentOf(await analyse([trial("a", "1")], model));
    expect(headings(document)).not.toContain("Identification");
    expect(document.querySelectorAll("svg")).toHaveLength(2);
  });

  test("a single sample gives a report", async () => {
    const one = {
      ...trial("a", "1"),
      t: Float64Array.of(0),
      x: Float64Array.of(1),
      y: Float64Array.of(1),
      event: Uint8Array.of(0),
      button: Uint8Array.of(0),
    };
    expect(documentOf(await analyse([one], model)).body.textContent).toContain("no path to show");
  });

  test("a confounded experiment is warned of at the top", async () => {
    const document = documentOf(
      await analyse(
        experiment((hard) => ({ mouse: { cpi: hard ? 800 : 1600 } })),
        model,
      ),
    );
    expect(document.querySelector("header .warning").textContent).toMatch(
      /mouse configuration is confounded with condition/,
    );
    expect(headings(document).slice(0, 2)).toEqual(["Trials", "Conditions"]);
  });

  test("streamed embeddings are the model's", async () => {
    const recordings = experiment(() => ({}));
    const [table] = await Array.fromAsync(embeddingTables(recordings, model));
    const { nonuser } = await model.embed(toWindows(recordings));
    expect(table.find(({ name }) => name === "nonuser_63").values.at(-1)).toBe(nonuser.values.at(-1));
  });
});
