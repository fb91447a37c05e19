import { describeDesign, pairsOf, type Effects } from "@dismouse/eval/statistics";
import { dataTable, figure, formatNumber, grid, html, notice, page, tiles, type Content } from "../page/index.ts";
import { methodsParagraph } from "./methods.ts";
import { ALPHA, rankingFigure } from "./plots.ts";
import { levelsGrid, markedP, noticeList, resultsTable } from "./summary.ts";

const PLOTTED = 6;
const MAX_POST_HOC_LEVELS = 10;

/** A page of one factor's effects: plots, every test, post-hoc pairs and a methods paragraph. */
export function effectsPage(effects: Effects): string {
  const { factor, levels, people, repeat, results, notices } = effects;
  const significant = results.filter(({ pAdjusted }) => pAdjusted < ALPHA).length;
  const tested = results.length > 0;
  const methods = figure(html`<p>${methodsParagraph(effects)}</p>`, { title: "A methods paragraph to adapt" });
  return page({
    title: `Effects of ${factor}`,
    lead: [
      html`<p>${describeDesign(effects)}</p>`,
      tiles([
        { label: "People", value: formatNumber(people) },
        { label: "Metrics tested", value: results.length },
        { label: `Differ at p < ${ALPHA}`, value: results.filter(({ p }) => p < ALPHA).length },
        { label: "Differ after adjustment", value: significant },
      ]),
      repeat.length > 0 &&
        notice(
          "A person's rounds count as independent here, which makes p too small. Leave out --repeat to count each person once.",
          "warning",
        ),
    ],
    sections: [
      { title: "Summary", body: grid([tested && rankingFigure(effects, 15), methods]) },
      tested && { title: "Strongest effects", body: levelsGrid(effects, PLOTTED) },
      tested &&
        levels.length > 2 &&
        levels.length <= MAX_POST_HOC_LEVELS && { title: "Pairs of levels", body: pairsTable(effects) },
      tested && { title: "Every metric", body: resultsTable(effects) },
      notices.length > 0 && { title: "Left out", body: noticeList(notices) },
    ],
  });
}

function pairsTable({ results, levels, paired }: Effects): Content {
  const top = results.slice(0, PLOTTED);
  const pairs = top.map((result) => pairsOf(result, paired));
  const rows = pairs[0].map(({ first, second }, i) => [
    `${levels[first]} and ${levels[second]}`,
    ...pairs.map((all) => markedP(all[i].pAdjusted)),
  ]);
  return [
    html`<p>
      Each cell is a pair's p, adjusted over that metric's pairs. <code>--post-hoc</code> writes them for every metric.
    </p>`,
    dataTable(["Levels", ...top.map(({ metric }) => metric)], rows),
  ];
}
