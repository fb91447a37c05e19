import type { Score } from "@dismouse/eval";
import type { Table } from "@dismouse/preprocess";
import { formatPercent } from "../page/index.ts";
import type { Evaluation, RepresentationScores } from "./evaluate.ts";

const TESTED: Record<Evaluation["by"], string> = {
  person: "people it has not seen",
  recording: "recordings it has not seen, of people it has",
  time: "other stretches of recordings it has seen",
  random: "rows drawn at random",
};

const MEASURE_NAMES: Record<string, string> = {
  balanced_accuracy: "balanced accuracy",
  f1: "F1",
  auc: "AUC",
  eer: "EER",
  r2: "R²",
};

/** A measure's name in prose. */
export function measureName(measure: string): string {
  return MEASURE_NAMES[measure] ?? measure;
}

/** One number of a measure, as that measure is usually printed. */
export function formatMeasure(measure: string, value: number): string {
  return ["r2", "auc"].includes(measure) && Number.isFinite(value) ? value.toFixed(3) : formatPercent(value);
}

/** A score and its interval. */
export function formatScore(measure: string, { value, low, high }: Score): string {
  const interval = Number.isFinite(low) ? ` (${formatMeasure(measure, low)} to ${formatMeasure(measure, high)})` : "";
  return formatMeasure(measure, value) + interval;
}

/** Says what was predicted, from what, and how it was tested. */
export function describeEvaluation({ label, kind, values, rows, noun, people, learner, by }: Evaluation): string {
  const what = kind === "number" ? "a number" : `${values} ${kind === "person" ? "people" : "classes"}`;
  return `Predicting ${label} (${what}) from ${rows} ${noun} of ${people} people. The learner, ${learner}, is tested on ${TESTED[by]}.`;
}

/** What a reader must know before trusting the scores. */
export function warningsOf({ leaky, by, kind }: Evaluation): string[] {
  if (leaky)
    return [
      "This split is leaky: near-copies of the test rows are among the training rows, so the scores are too high.",
    ];
  return by !== "person" && kind !== "person"
    ? ["The same people are on both sides, so these scores need not hold for new people."]
    : [];
}

/** The results of each group of test rows. */
export function groupsOf({ results }: Evaluation): [string, RepresentationScores[]][] {
  return [...Map.groupBy(results, ({ testedOn }) => testedOn)];
}

/** The headline measure of each representation, as lines for a terminal. */
export function summariseEvaluation(evaluation: Evaluation): string[] {
  const lines = groupsOf(evaluation).flatMap(([testedOn, results]) => {
    const [[measure, { chance }]] = Object.entries(results[0].scores);
    const heading = `${testedOn === "all" ? "" : `${testedOn}: `}${measureName(measure)} (95% interval); chance is ${formatMeasure(measure, chance)}`;
    return [
      heading,
      ...results.map(
        ({ representation, scores }) => `  ${representation.padEnd(12)}${formatScore(measure, scores[measure])}`,
      ),
    ];
  });
  return [...evaluation.notices, describeEvaluation(evaluation), ...warningsOf(evaluation), ...lines];
}

/** A row for each representation, group of test rows and measure. */
export function evaluationTable({ results, by, leaky }: Evaluation): Table {
  const rows = results.flatMap(({ scores, ...result }) =>
    Object.entries(scores).map(([measure, score]) => ({ ...result, measure, ...score })),
  );
  return [
    { name: "representation", values: rows.map(({ representation }) => representation) },
    { name: "measure", values: rows.map(({ measure }) => measure) },
    ...(["value", "low", "high", "chance"] as const).map((name) => ({
      name,
      values: Float64Array.from(rows, (row) => row[name]),
    })),
    { name: "split", values: rows.map(() => (leaky ? `${by} (leaky)` : by)) },
    { name: "tested_on", values: rows.map(({ testedOn }) => testedOn) },
  ];
}
