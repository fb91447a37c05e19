import type { Bench } from "../harness/bench.ts";
import { choose, unlessMissing, type Measure, type Protocol, type Sheet } from "../harness/experiment.ts";
import { formatValue } from "../output/cells.ts";
import { intrusion } from "./balabit.ts";
import { gain, identification, leakage, verification } from "./identity.ts";
import { reconstruction } from "./reconstruction.ts";
import { task } from "./task.ts";

const PROTOCOLS: Protocol[] = [identification, leakage, verification, gain, intrusion, task, reconstruction];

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
