import * as ev from "@dismouse/eval";
import { formatP } from "@dismouse/report/page";
import { greatest, mean } from "d3-array";
import type { Bench } from "../harness/bench.ts";
import { unlessMissing, type Figure, type Sheet } from "../harness/experiment.ts";
import { formatValue } from "../output/cells.ts";
import { trainingCorpus } from "./corpora.ts";
import { trainingSteps, type Input } from "./inputs.ts";
import { casesOf, windowLimit, type Problem } from "./problems.ts";

/** A row of a table: an input and a learner. */
export interface Method {
  name: string;
  input: Input;
  /** Default: {@link tableMlp}. */
  learner?: ev.Learner;
  /** The paper's percentages, in the order of the contest's `published` columns. */
  published?: number[];
  /** Whether it is a rival of the contest's champion. */
  baseline?: boolean;
}

/** Methods compared on problems. */
export interface Contest {
  title: string;
  note: string;
  methods: Method[];
  problems: Problem[];
  /** The headings of the paper's columns. */
  published: string[];
  /** The method that is tested against the best baseline. */
  champion?: string;
}

export interface Outcome {
  figure: Figure;
  byPerson: number[];
}

/** The 256-unit MLP. The tables fit hundreds, so each gets 1,000 updates: about 80 epochs. */
export const tableMlp: ev.Learner = (x, labels, options) =>
  ev.fitMlp(x, labels, { ...options, steps: Math.min(1000, x.rows) });

/** Runs every method on every problem whose data is there, and lays the accuracies beside the paper's. */
export async function runContest(bench: Bench, contest: Contest): Promise<Sheet> {
  const { title, methods, problems, published, champion } = contest;
  const columns: { name: string; outcomes: Outcome[] }[] = [];
  const skips = new Set<string>();
  for (const problem of problems) {
    const outcomes = await unlessMissing(`${problem.name} in ${title}`, async () => {
      const found: Outcome[] = [];
      for (const method of methods) found.push(await outcomeOf(bench, method, problem));
      return found;
    });
    if (typeof outcomes === "string") skips.add(outcomes);
    else columns.push({ name: problem.name, outcomes });
  }
  const test = (outcomes: Outcome[]): string => {
    const rival = greatest(
      outcomes.filter((_, i) => methods[i].baseline),
      ({ figure }) => figure.value,
    );
    return formatP(
      ev.wilcoxon(outcomes[methods.findIndex(({ name }) => name === champion)].byPerson, rival?.byPerson ?? []).p,
    );
  };
  const blank = published.map(() => "");
  const rows = methods.map(({ name, published: theirs }, i) => [
    name,
    ...columns.map(({ outcomes }) => outcomes[i].figure),
    ...published.map((_, column) => formatValue((theirs?.[column] ?? NaN) / 100, "share")),
  ]);
  return {
    title,
    note: [contest.note, ...skips].join(" "),
    header: ["input", ...columns.map(({ name }) => name), ...published.map((name) => `published: ${name}`)],
    rows: [
      ...rows,
      ["chance", ...columns.map(({ outcomes }) => formatValue(outcomes[0].figure.chance, "share")), ...blank],
      ...(champion
        ? [[`p, ${champion} against the best baseline`, ...columns.map(({ outcomes }) => test(outcomes)), ...blank]]
        : []),
    ],
  };
}

function outcomeOf(bench: Bench, { name, input, learner = tableMlp }: Method, problem: Problem): Promise<Outcome> {
  const trained = input.needs === "model" ? undefined : input.needs;
  const dependsOn = {
    data: [problem.corpus.folder, ...(trained ? [trainingCorpus(bench).folder] : [])],
    model: input.needs === "model",
    settings: [windowLimit(bench), ...(trained ? [[trainingSteps(bench, trained), bench.options.preset]] : [])],
  };
  return bench.part(`${name} on ${problem.name}`, dependsOn, async () => {
    const cases = await casesOf(bench, problem);
    const x = await input.of(bench, cases);
    const { rows, truth, predicted } = await ev.crossValidate(x, cases.labels, cases.split, {
      learner,
      seed: bench.options.seed,
    });
    return scoreOutcome(problem, truth, predicted, ev.pick(cases.people, rows));
  });
}

/** The accuracy of predictions, in all and for each person. */
export function scoreOutcome({ kind }: Problem, truth: string[], predicted: string[], people: string[]): Outcome {
  const score =
    kind === "identification"
      ? ev.scoreIdentification(truth, predicted)
      : ev.scoreClasses(truth, predicted, people).accuracy;
  const byPerson = [...ev.positionsOf(people).values()].map(
    (own) => mean(own, (row) => Number(truth[row] === predicted[row])) ?? NaN,
  );
  return { figure: { ...score, unit: "share" }, byPerson };
}
