import * as Plot from "@observablehq/plot";
import { colourOf, dataTable, figure, grid, html, notice, page, type Html } from "../page/index.ts";
import { draw } from "../plot/index.ts";
import type { Evaluation, RepresentationScores } from "./evaluate.ts";
import { describeEvaluation, formatMeasure, formatScore, groupsOf, measureName, warningsOf } from "./summary.ts";

const MEANINGS: Record<string, string> = {
  E_user: "the model's code for how a person moves",
  E_nonuser: "the model's code for where the cursor went",
  both: "the two codes together",
  window: "the 75 window features of DisMouse",
  dynamics: "the 121 metrics of Kuric et al.",
  interaction: "clicks, drags, scrolls and pauses",
  trajectory: "the measures of mouse-tracking trials",
  features: "the table's own columns",
};

/** One self-contained page: each representation's scores against chance. */
export function evaluationPage(evaluation: Evaluation): string {
  const groups = groupsOf(evaluation);
  const sections = groups.map(([testedOn, results]) => {
    const measures = Object.entries(results[0].scores);
    const rows = results.map(({ representation, scores }) => [
      representation,
      ...measures.map(([name]) => formatScore(name, scores[name])),
    ]);
    const chance = ["chance", ...measures.map(([name, score]) => formatMeasure(name, score.chance))];
    const table = dataTable(["representation", ...measures.map(([name]) => measureName(name))], [...rows, chance]);
    return {
      title: testedOn === "all" ? "Scores" : `Tested on ${testedOn}`,
      body: [grid([intervalFigure(results)]), table],
    };
  });
  const glossary = groups[0][1].map(({ representation, columns }) => [
    representation,
    MEANINGS[representation],
    columns,
  ]);
  return page({
    title: `Predicting ${evaluation.label}`,
    lead: [
      html`<p>${describeEvaluation(evaluation)} Brackets and bars are 95% intervals from resampling people.</p>`,
      warningsOf(evaluation).map((text) => notice(text, "warning")),
      evaluation.notices.map((text) => notice(text)),
    ],
    sections: [
      ...sections,
      { title: "Representations", body: dataTable(["name", "what it holds", "columns"], glossary, { textColumns: 2 }) },
    ],
  });
}

function intervalFigure(results: RepresentationScores[]): Html {
  const [[measure, { chance }]] = Object.entries(results[0].scores);
  const rows = results.map(({ representation, scores }) => ({ representation, ...scores[measure] }));
  const plot = draw({
    ariaLabel: `${measureName(measure)} of each representation`,
    ...{ height: 56 + 28 * rows.length, marginLeft: 84, marginTop: 8, marginBottom: 40 },
    x: {
      label: measureName(measure),
      grid: true,
      ticks: 5,
      ...(measure === "r2" ? { nice: true } : { domain: [0, 1], tickFormat: "%" }),
    },
    y: { label: null, domain: rows.map(({ representation }) => representation), tickSize: 0 },
    marks: [
      Plot.ruleX([chance], { strokeDasharray: "4 3" }),
      Plot.ruleY(rows, { y: "representation", x1: "low", x2: "high", stroke: colourOf(0), strokeWidth: 2 }),
      Plot.dot(rows, { y: "representation", x: "value", fill: colourOf(0), r: 4.5 }),
    ],
  });
  return figure(plot, {
    caption: "The dashed line is chance. Where bars overlap much, the order may not hold for other people.",
  });
}
