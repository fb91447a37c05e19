import { InputError } from "@dismouse/preprocess";
import { checkLengths, resamplePeople, type Score, type ScoreOptions, type WeightedFigures } from "./interval.ts";

/** What accepting every score of `threshold` or more gives. */
export interface RocPoint {
  threshold: number;
  falsePositiveRate: number;
  truePositiveRate: number;
}

/** The area under the ROC curve: how often a positive row outscores a negative one. Ties count half. */
export function auc(positive: readonly boolean[], scores: ArrayLike<number>): number {
  return weighRanking(positive, scores)(new Float64Array(scores.length).fill(1)).auc;
}

/** The error rate at which false accepts and false rejects are equal, interpolated along the ROC curve. */
export function equalErrorRate(positive: readonly boolean[], scores: ArrayLike<number>): number {
  return weighRanking(positive, scores)(new Float64Array(scores.length).fill(1)).eer;
}

/** {@link auc} and {@link equalErrorRate}, with intervals. Chance is 0.5 for both. */
export function scoreRanking(
  positive: readonly boolean[],
  scores: ArrayLike<number>,
  people: readonly string[],
  options?: ScoreOptions,
): Record<"auc" | "eer", Score> {
  checkLengths(positive, people);
  return resamplePeople(people, weighRanking(positive, scores), { auc: 0.5, eer: 0.5 }, options);
}

/** The ROC curve from (0, 0) to (1, 1), with a point for each distinct score. */
export function rocCurve(positive: readonly boolean[], scores: ArrayLike<number>): RocPoint[] {
  const { order, lastOfTie } = rank(positive, scores);
  const positives = positive.filter(Boolean).length;
  const curve = [{ threshold: Infinity, falsePositiveRate: 0, truePositiveRate: 0 }];
  let hits = 0;
  order.forEach((row, i) => {
    if (positive[row]) hits++;
    if (!lastOfTie[i]) return;
    const falsePositiveRate = (i + 1 - hits) / (order.length - positives);
    curve.push({ threshold: scores[row], falsePositiveRate, truePositiveRate: hits / positives });
  });
  return curve;
}

function rank(positive: readonly boolean[], scores: ArrayLike<number>): { order: Int32Array; lastOfTie: Uint8Array } {
  checkLengths(positive, scores);
  const order = Int32Array.from(positive.keys());
  const bad = order.find((row) => Number.isNaN(scores[row]));
  if (bad !== undefined) throw new InputError(`The score of row ${bad + 1} is not a number. Leave that row out.`);
  order.sort((a, b) => scores[b] - scores[a]);
  return { order, lastOfTie: Uint8Array.from(order, (row, i) => Number(scores[row] !== scores[order[i + 1]])) };
}

export function weighRanking(positive: readonly boolean[], scores: ArrayLike<number>): WeightedFigures<"auc" | "eer"> {
  const { order, lastOfTie } = rank(positive, scores);
  const isPositive = Uint8Array.from(positive, Number);
  return (weights) => {
    let positives = 0;
    let negatives = 0;
    for (let row = 0; row < order.length; row++) {
      positives += weights[row] * isPositive[row];
      negatives += weights[row] * (1 - isPositive[row]);
    }
    let area = 0;
    let eer = NaN;
    for (let i = 0, hits = 0, alarms = 0, x = 0, y = 0; i < order.length; i++) {
      hits += weights[order[i]] * isPositive[order[i]];
      alarms += weights[order[i]] * (1 - isPositive[order[i]]);
      if (!lastOfTie[i]) continue;
      const dx = alarms / negatives - x;
      const dy = hits / positives - y;
      area += dx * (y + dy / 2);
      if (x + y < 1 && x + dx + y + dy >= 1) eer = x + (dx * (1 - x - y)) / (dx + dy);
      x += dx;
      y += dy;
    }
    return { auc: area, eer };
  };
}
