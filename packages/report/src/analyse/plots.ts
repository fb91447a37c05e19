import type { Score } from "@dismouse/eval";
import type { Trajectory } from "@dismouse/features";
import { boundsOf, type Recording } from "@dismouse/preprocess";
import * as Plot from "@observablehq/plot";
import { extent } from "d3-array";
import { colourOf, formatPercent, type Html } from "../page/index.ts";
import { draw } from "../plot/index.ts";
import { spread } from "./sampling.ts";

/** A path, and the category that colours it. */
export interface ColouredPath {
  path: Trajectory;
  category: number;
}

const MAX_PATH_POINTS = 500;

/** Two paths side by side on one scale, with a dot at each event. */
export function pathPairPlot(original: Recording, decoded: Recording): Html {
  const { left, top, width, height } = boundsOf(original);
  const half = 0.56 * Math.max(width, height, 20);
  const names = ["recorded", "reconstructed"];
  const points = [original, decoded].flatMap(({ x, y }, side) =>
    spread([...x.keys()], MAX_PATH_POINTS).map((i) => ({ x: x[i], y: y[i], side: names[side] })),
  );
  const mark = { x: "x", y: "y", fx: "side" };
  return draw({
    ariaLabel: "A recorded path beside its reconstruction",
    ...{ width: 340, height: 188, margin: 0, marginTop: 22 },
    fx: { domain: names, axis: "top", label: null, padding: 0.04 },
    x: { axis: null, domain: [left + width / 2 - half, left + width / 2 + half] },
    y: { axis: null, domain: [top + height / 2 + half, top + height / 2 - half] },
    color: { domain: names, range: [colourOf(0), colourOf(2)] },
    marks: [
      Plot.frame({ strokeOpacity: 0.15 }),
      Plot.line(points, { ...mark, stroke: "side", strokeWidth: 0.9 }),
      Plot.dot(points, { ...mark, fill: "side", r: 1.1 }),
    ],
  });
}

/** Points with no axes, as their coordinates mean nothing. Categories that are not among `names` are grey. */
export function mapPlot(
  name: string,
  points: readonly number[][],
  categories: readonly string[],
  names: readonly string[],
): Html {
  const colours = new Map(names.map((category, i) => [category, colourOf(i)]));
  const dots = points.map(([x, y], i) => ({ x, y, category: categories[i], colour: colours.get(categories[i]) }));
  const mark = { x: "x", y: "y", title: "category" };
  const [coloured, grey] = [dots.filter(({ colour }) => colour), dots.filter(({ colour }) => !colour)];
  return draw({
    ariaLabel: `Map of ${name}`,
    ...{ height: 290, margin: 10, axis: null },
    marks: [
      Plot.dot(grey, { ...mark, fill: colourOf(9), r: 1.8, fillOpacity: 0.35 }),
      Plot.dot(coloured, { ...mark, fill: "colour", r: coloured.length > 600 ? 2.3 : 3.2, fillOpacity: 0.85 }),
    ],
  });
}

/** Accuracies with their intervals, against chance. */
export function scoresPlot(scores: readonly (Score & { name: string })[]): Html {
  const label = ({ value }: Score): string => formatPercent(value, 0);
  return draw({
    ariaLabel: "Identification accuracy",
    ...{ height: 170, marginLeft: 86, marginRight: 40, marginBottom: 28 },
    x: { domain: [0, 1], tickFormat: "%", ticks: 5, grid: true, label: null },
    y: { domain: scores.map(({ name }) => name), label: null, tickSize: 0, padding: 0.3 },
    marks: [
      Plot.barX(scores, { x: "value", y: "name", fill: scores.map((_, i) => colourOf(i === 0 ? 0 : 9)) }),
      Plot.ruleY(scores, { y: "name", x1: "low", x2: "high", strokeWidth: 1.5 }),
      Plot.text(scores, { x: "high", y: "name", text: label, textAnchor: "start", dx: 6, fontWeight: 600 }),
      Plot.ruleX([scores[0].chance], { strokeDasharray: "3 3" }),
      Plot.text([scores[0].chance], {
        x: (chance: number) => chance,
        text: () => "chance",
        frameAnchor: "top",
        dy: -14,
      }),
    ],
  });
}

/** Single trials, faint, under their means, with both axes on one scale. */
export function trialsPlot(trials: readonly ColouredPath[], means: readonly ColouredPath[]): Html {
  const pointsOf = (paths: readonly ColouredPath[]): { x: number; y: number; line: number; colour: string }[] =>
    paths.flatMap(({ path, category }, line) =>
      Array.from(path.x, (x, i) => ({ x, y: path.y[i], line, colour: colourOf(category) })),
    );
  const [faint, bold] = [pointsOf(trials), pointsOf(means)];
  const [[left = 0, right = 0], [bottom = 0, top = 0]] = (["x", "y"] as const).map((axis) =>
    extent([...faint, ...bold], (point) => point[axis]),
  );
  const [width, height] = [378, 270];
  const unit = (1.04 * Math.max((right - left) / width, (top - bottom) / height, 0.05)) / 2;
  const mark = { x: "x", y: "y", z: "line", stroke: "colour" };
  return draw({
    ariaLabel: "Trajectories",
    ...{ width: width + 62, height: height + 60, marginLeft: 50, marginRight: 12, marginTop: 24, marginBottom: 36 },
    x: { label: "x (px)", ticks: 5, domain: [(left + right) / 2 - unit * width, (left + right) / 2 + unit * width] },
    y: { label: "y (px)", ticks: 5, domain: [(bottom + top) / 2 - unit * height, (bottom + top) / 2 + unit * height] },
    marks: [
      Plot.line(faint, { ...mark, strokeWidth: 0.8, strokeOpacity: trials.length > 20 ? 0.2 : 0.5 }),
      Plot.line(bold, { ...mark, strokeWidth: 3 }),
    ],
  });
}
