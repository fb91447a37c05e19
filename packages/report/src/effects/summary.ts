import { describeDesign, TEST_TERMS, type Effects } from "@dismouse/eval/statistics";
import { dataTable, details, formatNumber, formatP, grid, html, type Content, type Html } from "../page/index.ts";
import { ALPHA, levelsFigure } from "./plots.ts";

/** The short form, for a section of another page. */
export function effectsSummary(effects: Effects): Content {
  const { results, notices } = effects;
  const [raw, adjusted] = (["p", "pAdjusted"] as const).map(
    (p) => results.filter((result) => result[p] < ALPHA).length,
  );
  return [
    html`<p>
      <strong>${adjusted} of ${results.length} metrics differ after adjustment for their number,</strong> and ${raw}
      before it. ${describeDesign(effects)}
    </p>`,
    levelsGrid(effects, 3),
    details("Every metric, and what was left out", [resultsTable(effects), noticeList(notices)]),
  ];
}

/** Plots of the first `count` metrics. */
export function levelsGrid(effects: Effects, count: number): Html {
  return grid(
    effects.results.slice(0, count).map((result) => levelsFigure(result, effects)),
    { narrow: true },
  );
}

/** What was left out, as a list. */
export function noticeList(notices: readonly string[]): Html {
  return html`<ul class="muted">
    ${notices.map((text) => html`<li>${text}</li>`)}
  </ul>`;
}

/** A row a metric. */
export function resultsTable({ results, test }: Effects): Html {
  const terms = TEST_TERMS[test];
  const rows = results.map(({ metric, statistic, p, pAdjusted, effectSize }) => [
    metric,
    ...[formatNumber(statistic, 4), formatP(p), markedP(pAdjusted), formatNumber(effectSize, 2)],
  ]);
  return dataTable(["Metric", terms.statistic, "p", "Adjusted p", terms.effectSize], rows);
}

/** A p-value, in bold if it is significant. */
export function markedP(p: number): Content {
  return p < ALPHA ? html`<strong>${formatP(p)}</strong>` : formatP(p);
}
