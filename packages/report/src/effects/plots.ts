import { TEST_TERMS, type Effects, type MetricEffect } from "@dismouse/eval/statistics";
import * as Plot from "@observablehq/plot";
import { quantile } from "d3-array";
import { colourOf, figure, formatNumber, formatP, type Html } from "../page/index.ts";
import { draw, shorten } from "../plot/index.ts";

/** The level below which an adjusted p counts as significant. */
export const ALPHA = 0.05;

const MAX_DOTS = 200;
const GREY = colourOf(9);

/** A p-value in a sentence: `p = .042`, `p < .001`. */
export function statedP(p: number): string {
  return `p ${formatP(p).replace(/^(?!<)/, "= ")}`;
}

/** The largest effect sizes, as bars. */
export function rankingFigure({ results, test }: Effects, count: number): Html {
  const top = results.toSorted((a, b) => Math.abs(b.effectSize) - Math.abs(a.effectSize)).slice(0, count);
  const fill = ({ pAdjusted }: MetricEffect): string => (pAdjusted < ALPHA ? colourOf(0) : GREY);
  const longest = Math.min(36, Math.max(...top.map(({ metric }) => metric.length)));
  const plot = draw({
    ariaLabel: "Effect sizes",
    ...{ height: 48 + 19 * top.length, marginLeft: 16 + 6.6 * longest, marginTop: 4, marginBottom: 38 },
    x: { label: TEST_TERMS[test].effectSize, grid: true, ticks: 4, nice: true },
    y: {
      label: null,
      domain: top.map(({ metric }) => metric),
      tickSize: 0,
      tickFormat: (name: string) => shorten(name, 36),
    },
    marks: [Plot.barX(top, { x: "effectSize", y: "metric", fill }), Plot.ruleX([0])],
  });
  return figure(plot, { title: "Largest effects", caption: `Blue bars have an adjusted p below ${ALPHA}.` });
}

/** One metric's values at each level, under their median and quartiles. */
export function levelsFigure(result: MetricEffect, { levels, test }: Effects): Html {
  const { metric, samples, pAdjusted, effectSize } = result;
  const dots = samples.flatMap((sample, level) => {
    const every = Math.ceil(sample.length / MAX_DOTS);
    // Steps of the golden ratio spread the dots evenly, with no randomness.
    return sample.flatMap((value, i) =>
      i % every === 0 ? [{ level, x: level + 0.5 * (((i * 0.618) % 1) - 0.5), value }] : [],
    );
  });
  const boxes = samples.map((sample, level) => {
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(sample, share));
    return { left: level - 0.32, right: level + 0.32, low, middle, high };
  });
  const slanted = levels.length * Math.max(...levels.map(({ length }) => length)) > 36;
  const plot = draw({
    ariaLabel: `${metric} at each level`,
    ...{ width: 340, height: 230, marginLeft: 56, marginTop: 10, marginBottom: slanted ? 66 : 26 },
    x: {
      label: null,
      domain: [-0.5, levels.length - 0.5],
      ticks: [...levels.keys()],
      tickRotate: slanted ? -30 : 0,
      tickFormat: (level: number) => shorten(levels[level], slanted ? 14 : 18),
    },
    y: { label: null, inset: 6, grid: true, ticks: 5, tickFormat: (value: number) => formatNumber(value) },
    marks: [
      Plot.dot(dots, {
        x: "x",
        y: "value",
        r: dots.length > 100 ? 2.2 : 3.2,
        fillOpacity: 0.6,
        fill: ({ level }: { level: number }) => colourOf(level),
      }),
      Plot.rect(boxes, { x1: "left", x2: "right", y1: "low", y2: "high", stroke: "currentColor", strokeOpacity: 0.55 }),
      Plot.ruleY(boxes, { x1: "left", x2: "right", y: "middle", strokeWidth: 2.5 }),
    ],
  });
  const caption = `${TEST_TERMS[test].effectSize} = ${formatNumber(effectSize, 2)}, adjusted ${statedP(pAdjusted)}`;
  return figure(plot, { title: metric, caption });
}
