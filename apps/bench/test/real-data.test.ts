import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { bench } from "./helpers.ts";

const data = process.env.DISMOUSE_DATA && resolve(process.env.DISMOUSE_DATA);

async function json(...args) {
  const { code, stdout, stderr } = await bench(data, ...args, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe.skipIf(!data)("on real data", () => {
  test("the 75 features identify 41% of windows, as a PyTorch prototype's did, within 4 points", async () => {
    const [model, features] = await json("quality", "--only", "identification");
    expect(model).toMatchObject({ protocol: "identification", measure: "accuracy", chance: 1 / 24 });
    expect(Math.abs(features.value - 0.41)).toBeLessThan(0.04);
  });

  test("with shuffled labels, identification and verification fall to chance", async () => {
    const results = await json(
      "quality",
      "--only",
      "identification,verification",
      "--people",
      "validation",
      "--shuffle-labels",
    );
    expect(results).toHaveLength(6);
    for (const { measure, low, high, chance } of results)
      expect(measure.includes("eer") ? high >= chance : low <= chance).toBe(true);
  });

  test("Kuric et al.'s tests come out as SciPy's and the paper's", async () => {
    const [counts, metrics, adaptation] = await json("kuric", "--only", "table9,adaptation");
    expect(counts.rows.slice(0, 7).map((row) => Number(row[1]))).toEqual([83, 90, 95, 61, 73, 76, 84]);
    expect(metrics.rows.find(([name]) => name === "acceleration_max").slice(1, 3)).toEqual(["53.58***", "33.08***"]);
    expect(adaptation.rows.map((row) => row[2])).toEqual(expect.arrayContaining(["χ² = 77.46", "H = 10.21"]));
  });
});
