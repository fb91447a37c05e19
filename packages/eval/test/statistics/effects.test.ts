import { describeDesign, effects, effectsTable, postHocTable, rowsWhere } from "@dismouse/eval/statistics";
import { InputError } from "@dismouse/preprocess";
import { readTable } from "@dismouse/preprocess/node";
import { join } from "node:path";
import { describe, expect, test } from "vitest";

const tableOf = (rows) =>
  Object.keys(rows[0]).map((name) => {
    const cells = rows.map((row) => row[name]);
    return { name, values: typeof cells[0] === "number" ? Float64Array.from(cells) : cells };
  });

/** Six people, each at three speeds for four rounds. `score` rises with speed for everyone. */
const study = [1, 2, 3, 4, 5, 6].flatMap((person) =>
  ["5", "10", "18"].flatMap((speed, level) =>
    [1, 2, 3, 4].map((round) => ({
      person: `p${person}`,
      group: person <= 3 ? "a" : "b",
      speed,
      round: `r${round}`,
      score: 10 * person + level * (1 + person / 10) + round / 100,
      flat: Math.PI,
      item_id: level,
    })),
  ),
);
const run = (options, rows = study) => effects(tableOf(rows), { subject: "person", ...options });

describe("the design picks the test", () => {
  test.each([
    [{ factor: "speed" }, "friedman", 6, 12],
    [{ factor: "speed", repeat: ["round"] }, "friedman", 24, 48],
    [{ factor: "speed", where: ["speed!=18"] }, "wilcoxon", 6, 0],
    [{ factor: "speed", where: ["speed=5", "speed=10.0"], test: "t" }, "paired-t", 6, -1.35 / Math.sqrt(0.035 / 6)],
    [{ factor: "group" }, "mann-whitney", 6, 0],
    [{ factor: "group", repeat: ["round"] }, "mann-whitney", 72, 0],
  ])("%j", (options, name, units, statistic) => {
    expect(run(options)).toMatchObject({
      test: name,
      units,
      people: 6,
      results: [{ metric: "score", statistic: expect.closeTo(statistic, 8) }],
    });
  });

  test("three groups of people", () => {
    const rows = study.map((row) => ({ ...row, group: "aabbcc"[row.person[1] - 1] }));
    const result = run({ factor: "group" }, rows);
    expect(result.results[0].statistic).toBeCloseTo(32 / 7, 10);
    expect(describeDesign(result)).toMatch(/unpaired.*counts once.*Kruskal–Wallis/);
  });

  test("one person who changed group does not make the design paired", () => {
    const result = run(
      { factor: "group" },
      study.map((row, i) => (i === 0 ? { ...row, group: "b" } : row)),
    );
    expect(result).toMatchObject({ test: "mann-whitney", people: 5 });
    expect(result.notices[0]).toContain("p1");
  });
});

test("incomplete blocks, constants, ids and empty cells are named", () => {
  const rows = study
    .filter(({ person, speed, round }) => !(person === "p2" && speed === "18") && !(speed === "5" && round === "r1"))
    .map((row) => (row.person === "p3" && row.speed === "10" ? { ...row, score: NaN } : row));
  const { results, notices, levels } = run({ factor: "speed" }, rows);
  expect(levels).toEqual(["5", "10", "18"]);
  expect(results.map(({ metric, samples }) => [metric, samples[0].length])).toEqual([["score", 4]]);
  expect(notices).toEqual(
    [/incomplete.*p2/, /item_id/, /constant.*flat/, /empty cells: score/].map((text) => expect.stringMatching(text)),
  );
});

test("a misspelt exclusion is pointed out", () => {
  expect(run({ factor: "speed", where: ["person!=P1"] }).notices[0]).toMatch(/leave out no row.*person!=P1/);
});

test("people who never met a level do not make a paired design unpaired", () => {
  const rows = study.filter(({ person, speed }) => speed === "5" || person <= "p2");
  expect(run({ factor: "speed" }, rows)).toMatchObject({ test: "friedman", people: 2 });
});

test("tables have the documented columns", () => {
  const result = run({ factor: "speed" });
  expect(effectsTable(result).map(({ name }) => name)).toEqual([
    "metric",
    "test",
    "statistic",
    "p",
    "p_adjusted",
    "effect_size",
  ]);
  expect(effectsTable(result, { details: true }).find(({ name }) => name === "mean_5").values[0]).toBeCloseTo(
    35.025,
    10,
  );
  expect(postHocTable(result)[2].values).toEqual(["10", "18", "18"]);
});

test("ids stay distinct, and numbers match however they are written", () => {
  const table = [{ name: "id", values: ["007", "7", "7.0", "7,0", "70"] }];
  expect(rowsWhere(table, ["id=7"])).toEqual([1, 2, 3]);
  expect(rowsWhere(table, ["id!=007", "id!=70"])).toEqual([1, 2, 3]);
});

test.each([
  [{ factor: "sped" }, /no column "sped".*person, group, speed, round, score/],
  [{ factor: "speed", where: ["group=c"] }, /No row has group=c.*a, b/],
  [{ factor: "speed", where: ["group"] }, /COL=VALUE/],
  [{ factor: "speed", where: ["speed=5"] }, /only the value 5/],
  [{ factor: "speed", test: "t" }, /two levels/],
  [{ factor: ["group", "speed"] }, /too few/],
  [{ factor: "speed", metrics: ["round"] }, /"r1" in column round is not a number/],
])("refuses %j", (options, message) => {
  expect(() => run(options)).toThrow(InputError);
  expect(() => run(options)).toThrow(message);
});

test("one bad cell does not hide a metric", () => {
  const rows = study.map((row, i) => ({ ...row, score: i === 4 ? "12px" : String(row.score) }));
  expect(() => run({ factor: "speed" }, rows)).toThrow(/Row 6.*"12px" in column score/);
});

const data = process.env.DISMOUSE_DATA;
describe.skipIf(!data)("Kuric et al.'s tables", () => {
  const kuric = (name) => readTable(join(data, "kuric", `${name}.csv`));
  const complete = ["respondent_id!=7", "respondent_id!=15"];
  const significant = ({ results }) => results.filter(({ p }) => p < 0.05).length;

  test.each([
    ["points", complete, ["task_id"], 95],
    ["prototype", [], [], 84],
  ])("%s gives SciPy's Friedman tests", async (name, where, repeat, overAll) => {
    const table = await kuric(`${name}_aggregated_data`);
    const expected = await readTable(
      join(import.meta.dirname, "../../../../../shared/expected/configuration-effects.csv"),
    );
    const subject = "respondent_id";
    for (const [factor, held] of [
      ["sens", "dpi=2400"],
      ["dpi", "sens=10"],
    ]) {
      const { results, units } = effects(table, { subject, factor, where: [...where, held], repeat });
      const rows = rowsWhere(expected, [`table=${name}`, `factor=${factor}`, "chi2!="]).map((row) =>
        expected.slice(2).map(({ values }) => values[row]),
      );
      expect(results.map(({ metric }) => metric).sort()).toEqual(rows.map(([metric]) => metric).sort());
      for (const [metric, blocks, chi2, p, w] of rows) {
        const result = results.find((other) => other.metric === metric);
        expect([metric, units, result.statistic, result.p / p, result.effectSize]).toEqual([
          metric,
          blocks,
          ...[chi2, 1, w].map((value) => expect.closeTo(value, 8)),
        ]);
      }
    }
    expect(significant(effects(table, { subject, factor: ["dpi", "sens"], where, repeat }))).toBe(overAll);
  });

  test("the minigame gives χ² = 77.46", async () => {
    const { results } = effects(await kuric("minigame_results"), {
      subject: "session_id",
      factor: "game_number",
      where: ["respondent_id!=1"],
    });
    expect(results.find(({ metric }) => metric === "hits").statistic).toBeCloseTo(77.46, 2);
  });

  test.each([
    [["task_id"], 61, 6.01],
    [[], 7, 2.74],
  ])("men against women, with rounds %j", async (repeat, count, z) => {
    const result = effects(await kuric("points_aggregated_data"), {
      subject: "respondent_id",
      factor: "sex",
      where: complete,
      repeat,
    });
    expect(significant(result)).toBe(count);
    expect(result.results.find(({ metric }) => metric === "curvature_std").z).toBeCloseTo(z, 2);
  });
});
