import { describeDesign, normalityOf, TEST_TERMS, type Effects } from "@dismouse/eval/statistics";
import { formatNumber } from "../page/index.ts";
import { ALPHA, statedP } from "./plots.ts";

const ADJUSTMENTS = { holm: "Holm's method", bh: "the Benjamini–Hochberg method" };

/** A paragraph for a paper's methods and results, for its authors to adapt. */
export function methodsParagraph(effects: Effects): string {
  const { results, factor, paired, levels, where, adjust, test } = effects;
  const count = (p: (result: (typeof results)[number]) => number): number =>
    results.filter((result) => p(result) < ALPHA).length;
  const sentences = [
    `We tested ${results.length === 1 ? "one metric" : `${results.length} metrics`} for an effect of ${factor}` +
      (where.length > 0 ? `, in rows with ${where.join(" and ")}.` : "."),
    describeDesign(effects),
    `Shapiro–Wilk tests rejected normality for ${count((result) => normalityOf(result, paired))} of the metrics (α = ${ALPHA}).`,
    `Tests were two-sided, and p-values were adjusted for the number of metrics by ${ADJUSTMENTS[adjust]}.`,
  ];
  if (levels.length > 2) {
    sentences.push(
      `Pairs of levels were compared by ${TEST_TERMS[paired ? "wilcoxon" : "mann-whitney"].name}, adjusted by Holm's method.`,
    );
  }
  sentences.push(
    `Of the metrics, ${count(({ p }) => p)} differed at p < ${ALPHA}, and ${count(({ pAdjusted }) => pAdjusted)} after adjustment.`,
  );
  if (results.length > 0) {
    const [{ metric, statistic, df, pAdjusted, effectSize }] = results;
    const terms = TEST_TERMS[test];
    sentences.push(
      `The smallest p was that of ${metric}: ${terms.statistic}${df === undefined ? "" : `(${formatNumber(df)})`} = ` +
        `${formatNumber(statistic, 4)}, adjusted ${statedP(pAdjusted)}, ` +
        `${terms.effectSize} = ${formatNumber(effectSize, 2)}.`,
    );
  }
  return sentences.join(" ");
}
