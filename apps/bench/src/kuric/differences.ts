import {
  effects,
  friedman,
  kruskalWallis,
  mannWhitney,
  pick,
  positionsOf,
  positionsWhere,
  postHoc,
  type TestResult,
} from "@dismouse/eval";
import { formatP } from "@dismouse/report/page";
import { mean, range } from "d3-array";
import type { Experiment } from "../harness/experiment.ts";
import { readStudy, type Study } from "./data.ts";

// Each lacks a round of the points activity, so the paper leaves them out of its tests.
const INCOMPLETE = ["7", "15"];
const PILOT = "1";

/** The paper's counts of significant metrics, from its sections 5.1 and 5.3. */
const COMPARISONS = [
  { activity: "points", by: "sensitivity", published: "83" },
  { activity: "points", by: "CPI", published: "89" },
  { activity: "points", by: "configuration", published: "95" },
  { activity: "points", by: "sex", published: "61" },
  { activity: "prototype", by: "sensitivity", published: "73" },
  { activity: "prototype", by: "CPI", published: "76" },
  { activity: "prototype", by: "configuration", published: "84" },
  { activity: "prototype", by: "sex", published: "–" },
] as const;

const DESIGNS = {
  sensitivity: { factor: "sens", where: ["dpi=2400"] },
  CPI: { factor: "dpi", where: ["sens=10"] },
  configuration: { factor: ["dpi", "sens"], where: [] },
};

export const table9: Experiment = {
  name: "table9",
  async run(bench) {
    const columns: Map<string, TestResult>[] = [];
    const counts: string[][] = [];
    for (const comparison of COMPARISONS) {
      const study = await readStudy(bench, `${comparison.activity}_aggregated_data`);
      const [byRound, byPerson] = [true, false].map((rounds) => testMetrics(study, comparison, rounds));
      const [asPaper, once] = [byRound, byPerson].map((tests) =>
        String([...tests.values()].filter(({ p }) => p < 0.05).length),
      );
      columns.push(byRound);
      counts.push([`${comparison.activity}, by ${comparison.by}`, asPaper, comparison.published, once]);
    }
    const stars = (p: number): string => "*".repeat([0.05, 0.01, 0.001].filter((level) => p < level).length);
    const cell = (test?: TestResult): string =>
      test && test.p >= 0 ? (test.z ?? test.statistic).toFixed(2) + stars(test.p) : "–";
    return [
      {
        title: "Kuric Table 9: metrics that differ",
        note:
          "Metrics with p < 0.05, unadjusted: Friedman's test between configurations, and Mann–Whitney between sexes. " +
          "The paper counts a person's rounds as independent; the last column takes one mean a person.",
        header: ["comparison", "ours", "published", "a person counts once"],
        rows: counts,
      },
      {
        title: "Kuric Table 9: every metric",
        note: "χ² between configurations and z between sexes. One, two and three stars mark p below 0.05, 0.01 and 0.001.",
        header: ["metric", ...counts.map(([name]) => name)],
        rows: [...columns[0].keys()]
          .sort()
          .map((metric) => [metric, ...columns.map((tests) => cell(tests.get(metric)))]),
        long: true,
      },
    ];
  },
};

function testMetrics(
  study: Study,
  { activity, by }: (typeof COMPARISONS)[number],
  rounds: boolean,
): Map<string, TestResult> {
  const left = activity === "points" ? INCOMPLETE : [];
  if (by !== "sex") {
    const { factor, where } = DESIGNS[by];
    const { results } = effects(study.table, {
      subject: "respondent_id",
      factor,
      where: [...where, ...left.map((id) => `respondent_id!=${id}`)],
      repeat: rounds && activity === "points" ? ["task_id"] : [],
      metrics: study.metrics,
    });
    return new Map(results.map((result) => [result.metric, result]));
  }
  const [people, sexes] = [study.text("respondent_id"), study.text("sex")];
  const own = [...positionsOf(people)].filter(([person]) => !left.includes(person)).map(([, rows]) => rows);
  const units = rounds ? own.flat().map((row) => [row]) : own;
  return new Map(
    study.metrics.map((metric) => {
      const values = study.numbers(metric);
      const [men, women] = ["man", "woman"].map((sex) =>
        units.filter(([row]) => sexes[row] === sex).map((rows) => mean(pick(values, rows)) ?? NaN),
      );
      return [metric, mannWhitney(men, women)];
    }),
  );
}

/** Section 5.2's figures, by the name of our row. */
const PUBLISHED: Record<string, string> = {
  "rounds, everyone": "χ² = 77.46",
  "rounds, #5 in place 1": "H = 10.21",
  "#4 in place 2 against 4, round 1": "z = -1.98",
  "#5 in place 1 against 5, round 1": "z = -3.13",
  "#5 in place 1 against 5, round 2": "z = -2.02",
};

export const adaptation: Experiment = {
  name: "adaptation",
  async run(bench) {
    const [games, settings] = [
      await readStudy(bench, "minigame_results"),
      await readStudy(bench, "minigame_aggregated_data"),
    ];
    const configurations = settings.configurations();
    const configurationOf = new Map(
      settings.numbers("session_id").map((session, row) => [session, configurations[row]]),
    );
    const [people, sessions, rounds, hits] = [
      games.text("respondent_id"),
      ...["session_id", "game_number", "hits"].map(games.numbers),
    ] as const;
    // Sessions are numbered in the order in which they were played.
    const places = sessions.map(
      (session, row) => new Set(sessions.filter((other, i) => people[i] === people[row] && other <= session)).size,
    );
    const byRound = (configuration?: number, place?: number): number[][] => {
      const wanted = (row: number): boolean =>
        people[row] !== PILOT &&
        (!configuration || configurationOf.get(sessions[row]) === configuration) &&
        (!place || places[row] === place);
      return [1, 2, 3].map((round) =>
        pick(
          hits,
          positionsWhere(rounds, (own, row) => own === round && wanted(row)),
        ),
      );
    };
    const rows: string[][] = [];
    const add = (name: string, symbol: string, { statistic, z, p }: TestResult, samples: number[][]): void => {
      const means = samples.map((sample) => mean(sample)?.toFixed(2)).join(", ");
      rows.push([name, means, `${symbol} = ${(z ?? statistic).toFixed(2)}`, formatP(p), PUBLISHED[name] ?? "–"]);
    };
    add("rounds, everyone", "χ²", friedman(byRound()), byRound());
    for (const configuration of range(1, 6)) {
      // Half the people met the configurations in rising order, and half in falling order.
      const met = [...new Set([configuration, 6 - configuration])].sort();
      for (const place of met.length > 1 ? [undefined, ...met] : [undefined]) {
        const samples = byRound(configuration, place);
        const name = `rounds, #${configuration} in ${place ? `place ${place}` : "any place"}`;
        const test = kruskalWallis(samples);
        add(name, "H", test, samples);
        for (const { first, second, pAdjusted, ...pair } of test.p < 0.05 ? postHoc(samples, mannWhitney) : []) {
          add(`${name}: ${first + 1} against ${second + 1} (Holm)`, "z", { ...pair, p: pAdjusted }, [
            samples[first],
            samples[second],
          ]);
        }
      }
      for (const round of met.length > 1 ? range(3) : []) {
        const [early, late] = met.map((place) => byRound(configuration, place)[round]);
        add(`#${configuration} in place ${met.join(" against ")}, round ${round + 1}`, "z", mannWhitney(early, late), [
          early,
          late,
        ]);
      }
    }
    const header = ["comparison", "mean hits", "statistic", "p", "published"];
    const shown = rows.filter(([name, , , p]) => name in PUBLISHED || p.startsWith("<") || Number(p) < 0.05);
    const note =
      "Hits in the three rounds of the game, by configuration (#1 to #5) and by its place in a person's order.";
    return [
      {
        title: "Kuric section 5.2: adaptation",
        note: `${note} These are the tests with p < 0.05.`,
        header,
        rows: shown,
      },
      {
        title: "Kuric section 5.2: every test",
        note: "Friedman's χ², Kruskal–Wallis's H and Mann–Whitney's z.",
        header,
        rows,
        long: true,
      },
    ];
  },
};
