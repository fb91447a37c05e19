import { GENERATIVE_PROTOCOLS } from "../generative/index.ts";
import { Bench } from "../harness/bench.ts";
import {
  choose,
  unlessMissing,
  type Experiment,
  type Measure,
  type Protocol,
  type Sheet,
} from "../harness/experiment.ts";
import { formatValue } from "../output/cells.ts";
import { intrusion } from "./balabit.ts";
import { gain, identification, leakage, verification } from "./identity.ts";
import { reconstruction } from "./reconstruction.ts";
import { task } from "./task.ts";

const PROTOCOLS: Protocol[] = [
  identification,
  leakage,
  verification,
  gain,
  intrusion,
  task,
  reconstruction,
  ...GENERATIVE_PROTOCOLS,
];

/** Runs the protocols that `only` names, or all. Gives their measures as one list, and as a sheet each. */
export async function runQuality(
  bench: Bench,
  only?: string,
): Promise<{ results: ({ protocol: string } & Measure)[]; sheets: Sheet[] }> {
  const [results, sheets] = [new Array<{ protocol: string } & Measure>(), new Array<Sheet>()];
  for (const { name, describe, run } of choose(PROTOCOLS, only)) {
    const outcome = await unlessMissing(name, () => run(bench));
    const measures = typeof outcome === "string" ? [] : outcome;
    for (const { measure, value, ...rest } of measures) results.push({ protocol: name, measure, value, ...rest });
    sheets.push({
      title: name[0].toUpperCase() + name.slice(1),
      note:
        typeof outcome === "string" ? outcome : measures.length > 0 ? describe(bench) : "Skipped: its data is missing.",
      header: ["measure", "value (95% interval)", "chance"],
      rows: measures.map((measure) => [measure.label, measure, formatValue(measure.chance, measure.unit)]),
    });
  }
  return { results, sheets };
}

/** The protocols that fit a classifier or a template, with their labels dealt out again among the recordings. */
export const shuffledLabels: Experiment = {
  name: "shuffled labels",
  async run({ options }) {
    await using bench = new Bench({ ...options, shuffleLabels: true, quick: true });
    const { results } = await runQuality(bench, "identification,leakage,verification,gain,balabit,task");
    const rows = results
      .filter(({ low }) => Number.isFinite(low))
      .map((result) => {
        const beats = result.measure.includes("eer") ? result.high < result.chance : result.low > result.chance;
        return [
          `${result.protocol}, ${result.label}`,
          result,
          formatValue(result.chance, result.unit),
          beats ? "yes" : "no",
        ];
      });
    const note =
      "Each recording keeps its windows, and takes the person or the task of another at random. A protocol that let a " +
      "recording reach both sides would still score well. None keeps its own, so a score can be worse than chance. " +
      "One shuffle, at the sizes of `--quick`.";
    return [
      {
        title: "With labels shuffled",
        note,
        header: ["measure", "value (95% interval)", "chance", "better than chance"],
        rows,
      },
    ];
  },
};
