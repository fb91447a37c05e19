import { effects } from "@dismouse/eval/statistics";
import { effectsPage, methodsParagraph } from "@dismouse/report/effects";
import { lossCurvesPage } from "@dismouse/report/loss-curves";
import { formatNumber, formatP, html, page } from "@dismouse/report/page";
import * as fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";

const HOSTILE = `</title></svg><img src=x onerror="alert(1)">&amp;`;

test("any text stays text, in an element and in an attribute", () => {
  fc.assert(
    fc.property(fc.oneof(fc.constant(HOSTILE), fc.string()), (text) => {
      const { document } = parseHTML(
        page({ title: text, sections: [{ title: "A", body: html`<b title="${text}">${[text]}</b>` }] }),
      );
      const element = document.querySelector("main b");
      expect([element.textContent, element.getAttribute("title"), document.querySelector("h1").textContent]).toEqual([
        text,
        text,
        text,
      ]);
    }),
    { seed: 1 },
  );
});

test("numbers are printed for reading", () => {
  expect([343.7954, 144539.9, 0.000012345, -0, NaN].map((value) => formatNumber(value))).toEqual([
    "344",
    "144,540",
    "1.2e-5",
    "0",
    "–",
  ]);
  expect([0.0004, 0.042, 1].map(formatP)).toEqual(["< .001", ".042", "1.000"]);
});

test("loss curves draw each series from the rows that have it", () => {
  const rows = Array.from({ length: 4000 }, (_, step) => ({
    step,
    loss: 1 / (step + 1),
    ...(step % 1000 === 0 && { accuracy: step / 4000 }),
  }));
  const figures = parseHTML(lossCurvesPage([...rows, { step: 4000, loss: NaN }])).document.querySelectorAll("figure");
  expect(figures.map((figure) => figure.querySelector("strong").textContent)).toEqual(["loss", "accuracy"]);
  expect(figures[0].textContent).toMatch(/mean of 10 rows.*not finite: 1/s);
  expect(figures[1].querySelectorAll("circle")).toHaveLength(4);
  expect(lossCurvesPage([])).toContain("No step");
});

test("the effects page reports the test, and keeps names as text", () => {
  const rows = Array.from({ length: 24 }, (_, i) => i);
  const table = [
    { name: "who", values: rows.map((i) => `p${i % 8}`) },
    { name: "level", values: rows.map((i) => ["a", "b", HOSTILE][i >> 3]) },
    { name: HOSTILE, values: Float64Array.from(rows) },
  ];
  const result = effects(table, { subject: "who", factor: "level" });
  expect(methodsParagraph(result)).toMatch(/8 people.*Friedman.*χ²\(2\) = 16, adjusted p < \.001, Kendall's W = 1\./);
  const { document } = parseHTML(effectsPage(result));
  expect(document.querySelectorAll("svg")).toHaveLength(2);
  expect(document.querySelectorAll("img, script")).toHaveLength(0);
  expect(document.querySelector("section:last-of-type td").textContent).toBe(HOSTILE);
});
