import * as Plot from "@observablehq/plot";
import { mean } from "d3-array";
import { colourOf, figure, formatNumber, grid, html, page, type Html } from "./page/index.ts";
import { draw } from "./plot/index.ts";

/** What was logged at one training step. A series may be absent from some rows. */
export interface LossRow {
  step: number;
  [series: string]: number | undefined;
}

const MAX_POINTS = 400;

/** A page with one curve for each series of a training log. */
export function lossCurvesPage(rows: readonly LossRow[], { title = "Training" }: { title?: string } = {}): string {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))].filter((name) => name !== "step");
  const lastStep = rows.at(-1)?.step;
  return page({
    title,
    lead: html`<p>
      ${lastStep === undefined ? "No step has been logged yet." : `Up to step ${formatNumber(lastStep)}.`}
    </p>`,
    sections: [
      names.length > 0 && {
        title: "Curves",
        body: grid(
          names.map((name) => curve(rows, name)),
          { narrow: true },
        ),
      },
    ],
  });
}

function curve(rows: readonly LossRow[], name: string): Html {
  const logged = rows.flatMap(({ step, [name]: value }) => (value === undefined ? [] : [{ step, value }]));
  const finite = logged.filter(({ value }) => Number.isFinite(value));
  const size = Math.ceil(finite.length / MAX_POINTS);
  const points = [...Map.groupBy(finite, (_, i) => Math.floor(i / size)).values()].map((run) => ({
    step: mean(run, ({ step }) => step),
    value: mean(run, ({ value }) => value) ?? NaN,
  }));
  const values = points.map(({ value }) => value);
  const logarithmic = Math.min(...values) > 0 && Math.max(...values) > 30 * Math.min(...values);
  const mark = { x: "step", y: "value", stroke: colourOf(0) };
  const plot = draw({
    ariaLabel: `${name} by step`,
    ...{ width: 340, height: 210, marginLeft: 62, marginBottom: 36 },
    x: { label: "step", ticks: 4, tickFormat: (step: number) => (step < 1000 ? `${step}` : `${step / 1000}k`) },
    y: { label: null, type: logarithmic ? "log" : "linear", grid: true, ticks: 5, tickFormat: "~g" },
    marks: [Plot.line(points, mark), points.length < 30 ? Plot.dot(points, { ...mark, r: 2 }) : null],
  });
  const caption = [
    `Last: ${formatNumber(logged.at(-1)?.value)}.`,
    size > 1 && ` Each point is a mean of ${size} rows.`,
    finite.length < logged.length && ` Values that were not finite: ${logged.length - finite.length}.`,
  ];
  return figure(plot, { title: name, caption });
}
