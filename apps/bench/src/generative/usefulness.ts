import { anonymise } from "@dismouse/augment";
import { columnOf, pairedT } from "@dismouse/eval";
import { TRAJECTORY_MEASURE_NAMES, trajectoryMeasures } from "@dismouse/features";
import type { Recording } from "@dismouse/preprocess";
import { readRecordings } from "@dismouse/preprocess/node";
import { formatNumber, formatP } from "@dismouse/report/page";
import { mean } from "d3-array";
import { kh2017 } from "../data/sets.ts";
import type { Experiment } from "../harness/experiment.ts";
import { generated } from "./part.ts";

const MEASURES = { MAD: "MAD (px)", RT: "response time (ms)" };

export const usefulness: Experiment = {
  name: "usefulness",
  async run(bench) {
    const isValidation = bench.options.people === "validation";
    const rows = await generated(bench, "usefulness", ["kh2017"], async () => {
      const trials = await (isValidation ? kh2017(bench) : readRecordings(bench.dataPath("kh2017")));
      const results = await anonymise(await bench.model(), trials, {
        keep: ["Condition", "correct"],
        seed: bench.options.seed,
      });
      return [
        ...effectsIn("raw", trials),
        ...effectsIn(
          "anonymised",
          results.map(({ recording }) => recording),
        ),
      ];
    });
    const note =
      `${isValidation ? "Participants 1–12" : "All 60 participants"} of Kieslich and Henninger (2017), before and after ` +
      "`anonymise --keep Condition --keep correct`. Correct trials, one mean a participant and condition, and a paired t-test.";
    return [
      { title: "Effects that survive anonymising", note, header: ["measure", "atypical", "typical", "t", "p"], rows },
    ];
  },
};

function effectsIn(name: string, trials: Recording[]): string[][] {
  const correct = trials.filter(({ labels }) => labels.correct === "1");
  const measures = trajectoryMeasures(correct);
  const people = [...Map.groupBy(correct.keys(), (row) => correct[row].user).values()];
  return Object.entries(MEASURES).map(([measure, label]) => {
    const values = columnOf(measures, TRAJECTORY_MEASURE_NAMES.indexOf(measure));
    const [atypical, typical] = ["Atypical", "Typical"].map((condition) =>
      people.map(
        (rows) => mean(rows, (row) => (correct[row].labels.Condition === condition ? values[row] : undefined)) ?? NaN,
      ),
    );
    const { statistic, p } = pairedT(atypical, typical);
    return [
      `${label}, ${name}`,
      formatNumber(mean(atypical)),
      formatNumber(mean(typical)),
      formatNumber(statistic),
      formatP(p),
    ];
  });
}
