import { InputError, type Matrix } from "@dismouse/preprocess";
import { maxIndex, range, sort } from "d3-array";
import type { FitOptions } from "../learners/learner.ts";
import { fitLogistic } from "../learners/linear.ts";
import { fitForest } from "../learners/trees/forest.ts";
import { mannWhitney } from "../statistics/index.ts";
import { columnOf, pick, positionsOf, positionsWhere } from "../tables.ts";

/** Chooses columns from training rows. It keeps at least one. */
export type Selector = (x: Matrix, labels: readonly string[], options?: FitOptions) => number[] | Promise<number[]>;

/** The columns that an L1-penalised logistic regression uses. A smaller `c` (default 0.01) keeps fewer. */
export async function selectByL1(
  x: Matrix,
  labels: readonly string[],
  { c = 0.01, ...options }: FitOptions & { c?: number } = {},
): Promise<number[]> {
  // On a small table the penalty can outweigh every column.
  for (let eased = c; eased < 1e4; eased *= 2) {
    const { weights } = await fitLogistic(x, labels, { ...options, c: eased, penalty: "l1" });
    const used = range(x.columns).filter((column) => columnOf(weights, column).some((w) => Math.abs(w) > 1e-5));
    if (used.length > 0) return used;
  }
  return [0];
}

/** The columns of at least average importance to a random forest. */
export async function selectByTrees(x: Matrix, labels: readonly string[], options?: FitOptions): Promise<number[]> {
  const { importances } = await fitForest(x, labels, options);
  const top = importances[maxIndex(importances)];
  return positionsWhere(importances, (importance) => importance >= Math.min(1 / x.columns, top));
}

/** The `count` (default 15) columns that best tell two classes apart by the Mann–Whitney test, if p is below 0.05. */
export function selectByMannWhitney(
  x: Matrix,
  labels: readonly string[],
  { count = 15 }: FitOptions & { count?: number } = {},
): number[] {
  const groups = [...positionsOf(labels).values()];
  if (groups.length !== 2) {
    throw new InputError(`The Mann–Whitney test compares 2 classes, not ${groups.length}. Select by L1 or by trees.`);
  }
  const pValues = range(x.columns).map((column) => {
    const values = columnOf(x, column);
    const [first, second] = groups.map((rows) => pick(values, rows).filter(Number.isFinite));
    const { p } = mannWhitney(first, second);
    return Number.isNaN(p) ? 1 : p;
  });
  const ranked = sort(range(x.columns), (column) => pValues[column]).slice(0, count);
  return sort(ranked.filter((column, place) => place === 0 || pValues[column] < 0.05));
}
