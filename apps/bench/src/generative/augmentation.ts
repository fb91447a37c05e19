import { augment, CLASSIC_METHODS, vary } from "@dismouse/augment";
import * as ev from "@dismouse/eval";
import { createRandom, shuffle, takeRows, toTracks, windowAt } from "@dismouse/preprocess";
import type { Matrix, MouseWindow, Recording } from "@dismouse/preprocess";
import { windowExcerpt } from "@dismouse/report/audit";
import { formatP } from "@dismouse/report/page";
import { greatest, range } from "d3-array";
import type { Bench } from "../harness/bench.ts";
import { unlessMissing, type Experiment } from "../harness/experiment.ts";
import { formatValue } from "../output/cells.ts";
import { scoreOutcome, type Outcome } from "../tables/contest.ts";
import { BALABIT } from "../tables/corpora.ts";
import {
  casesOf,
  IDENTIFICATION,
  NEXT_ACTIVITY,
  TASK,
  windowLimit,
  type Cases,
  type Problem,
} from "../tables/problems.ts";

const KEPT_SHARE = 0.05;
const COPIES = 19;
// The strengths of x_T + noise were chosen on the validation people.
const VARIATIONS = { "x_T + noise": { strength: 0.3, timingStrength: 0.3 }, "a new x_T": {} };
const METHODS = [...CLASSIC_METHODS, ...Object.keys(VARIATIONS)];
const PROBLEMS = [
  ...IDENTIFICATION.filter(({ corpus }) => corpus !== BALABIT).map((problem) => ({
    ...problem,
    name: `person, ${problem.name}`,
  })),
  ...NEXT_ACTIVITY,
  ...TASK,
];

const PUBLISHED = {
  "next activity, ACTIVITY": [53.96, 53.18, 51.93, 53.64, 42.2, 47.15, 58.75],
  "person, ACTIVITY": [13.11, 10.43, 12.11, 11.45, 10.76, 11.14, 14.81],
  "task, EMAKI": [57.85, 53.88, 57.07, 57.92, 45.04, 56.04, 59.27],
  "person, EMAKI": [6.13, 5.05, 6.18, 5.1, 3.92, 6.15, 7.62],
};

export const table5: Experiment = {
  name: "table5",
  async run(bench) {
    const columns: { name: string; outcomes: Outcome[] }[] = [];
    const skips = new Set<string>();
    for (const problem of PROBLEMS) {
      const name = `Table 5, ${problem.name}`;
      const dependsOn = { data: [problem.corpus.folder], model: true, settings: [windowLimit(bench)] };
      const outcomes = await unlessMissing(name, () => bench.part(name, dependsOn, () => compare(bench, problem)));
      if (typeof outcomes === "string") skips.add(outcomes);
      else columns.push({ name: problem.name, outcomes });
    }
    const published = Object.entries(PUBLISHED);
    const footer = (name: string, cell: (outcomes: Outcome[]) => string): string[] => [
      name,
      ...columns.map(({ outcomes }) => cell(outcomes)),
      ...published.map(() => ""),
    ];
    const note =
      `Accuracy of the MLP when ${100 * KEPT_SHARE}% of the training windows are kept and each gets ${COPIES} copies. People are named from ` +
      "E_user on unseen recordings; tasks and next activities from E_nonuser on unseen people. " +
      "x_T + noise is `vary --strength 0.3 --timing-strength 0.3`, and a new x_T is its default. The p is Wilcoxon's over people.";
    return [
      {
        title: "DisMouse Table 5: augmenting scarce data",
        note: [note, ...skips].join(" "),
        header: [
          "augmentation",
          ...columns.map(({ name }) => name),
          ...published.map(([name]) => `published: ${name}`),
        ],
        rows: [
          ...METHODS.map((method, i) => [
            method,
            ...columns.map(({ outcomes }) => outcomes[i].figure),
            ...published.map(([, theirs]) => (i < theirs.length ? formatValue(theirs[i] / 100, "share") : "–")),
          ]),
          footer("chance", ([first]) => formatValue(first.figure.chance, "share")),
          footer("p, x_T + noise against the best classic", (outcomes) => {
            const rival = greatest(outcomes.slice(0, CLASSIC_METHODS.length), ({ figure }) => figure.value);
            return formatP(ev.wilcoxon(outcomes[CLASSIC_METHODS.length].byPerson, rival?.byPerson ?? []).p);
          }),
        ],
      },
    ];
  },
};

async function compare(bench: Bench, problem: Problem): Promise<Outcome[]> {
  const { seed } = bench.options;
  const [model, cases] = [await bench.model(), await casesOf(bench, problem)];
  const codesOf = async (recordings: Recording[]): Promise<Matrix> => {
    const codes = await model.embed(recordings.map((recording) => windowAt(toTracks(recording)[0], 0)));
    return problem.kind === "identification" ? codes.user : codes.nonuser;
  };
  const excerpts = cases.windows.map(alone);
  const [real, kept] = [await codesOf(excerpts), scarceRows(cases, seed)];
  const [sources, options] = [ev.pick(excerpts, kept), { count: COPIES, seed }];
  const copiers = [
    ...CLASSIC_METHODS.map((method) => () => augment(sources, { method, ...options })),
    ...Object.values(VARIATIONS).map((strengths) => () => vary(model, sources, { ...strengths, ...options })),
  ];
  const outcomes: Outcome[] = [];
  for (const copy of copiers) {
    const x = ev.stackRows(takeRows(real, kept), await codesOf(await copy()));
    const origins = [...kept, ...kept.flatMap((row) => range(COPIES).map(() => row))];
    const [tested, predicted] = [new Array<number>(), new Array<string>()];
    for (const { train, test } of cases.split.folds) {
      const allowed = new Set(train);
      const rows = ev.positionsWhere(origins, (origin) => allowed.has(origin));
      const classifier = await ev.fitMlp(takeRows(x, rows), ev.pick(cases.labels, ev.pick(origins, rows)), {
        seed,
        steps: 300,
      });
      tested.push(...test);
      predicted.push(...(await ev.predict(classifier, takeRows(real, test))));
    }
    outcomes.push(scoreOutcome(problem, ev.pick(cases.labels, tested), predicted, ev.pick(cases.people, tested)));
  }
  return outcomes;
}

/** The same share of every label in every fold, so that the folds can share one set of copies. */
function scarceRows({ split, labels }: Cases, seed: number): number[] {
  const random = createRandom(seed, "table 5");
  const strata = split.folds.flatMap(({ test }) => [...Map.groupBy(test, (row) => labels[row]).values()]);
  return strata.flatMap((rows) => shuffle(rows, random).slice(0, Math.max(1, Math.round(KEPT_SHARE * rows.length))));
}

// E_nonuser scales by the screen, or else by the range. A cut-out window must not be scaled by a range of its own.
function alone(window: MouseWindow): Recording {
  const { left, top, width, height } = window.track.bounds;
  const cut = windowExcerpt(window);
  return cut.screen || Math.min(left, top) < 0
    ? cut
    : { ...cut, screen: { width: left + width + 1, height: top + height + 1 } };
}
