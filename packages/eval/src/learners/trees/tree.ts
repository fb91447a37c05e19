import type { Matrix, Random } from "@dismouse/preprocess";
import { checkWidth } from "../learner.ts";
import { zeros } from "../../tables.ts";
import { BINS, type Binned } from "./bins.ts";

/** The best split found so far. Rows in `leftBin` or below go left; `rightBin` is the next bin that holds any. */
export interface Cut {
  gain: number;
  column: number;
  leftBin: number;
  rightBin: number;
}

/** What a tree is grown to reduce. It looks at one node at a time. */
export interface Criterion {
  /** Turns to the node that holds `rows[start..end]`, and says whether a split could help it. */
  enter: (rows: Int32Array, start: number, end: number) => boolean;
  /** Improves `best` if the column allows, and says whether the column varies in this node. */
  search: (column: number, best: Cut) => boolean;
  /** Appends the node's prediction, as pairs of an output and an amount to add to it. */
  writeLeaf: (leaves: number[]) => void;
}

/** A decision tree. Node 0 is the root, and a node's right child follows its left child. */
export interface Tree {
  /** Two numbers a node: its column and left child or, for a leaf, `~start` and `end` in `leaves`. */
  nodes: Int32Array;
  thresholds: Float64Array;
  leaves: Float32Array;
}

/** How far a tree grows, and which columns it sees. */
export interface Growth {
  maxDepth: number;
  /** The number of varying columns tried at each node. */
  tries: number;
  random: Random;
  /** Receives each column's total gain. */
  gains?: Float64Array;
}

/** Grows one tree, depth first. Reorders `rows`. */
export function growTree(binned: Binned, rows: Int32Array, criterion: Criterion, growth: Growth): Tree {
  const { maxDepth, tries, random, gains } = growth;
  const nodes = new Int32Array(4 * rows.length);
  const thresholds = new Float64Array(2 * rows.length);
  const leaves: number[] = [];
  const order = Int32Array.from({ length: binned.columns }, (_, column) => column);
  const best: Cut = { gain: 0, column: -1, leftBin: 0, rightBin: 0 };
  const pending = [{ node: 0, start: 0, end: rows.length, depth: 0 }];
  let size = 1;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, start, end, depth } = next;
    best.gain = 1e-12;
    best.column = -1;
    if (criterion.enter(rows, start, end) && depth < maxDepth) {
      for (let i = 0, tried = 0; i < order.length && tried < tries; i++) {
        const j = tries < order.length ? i + random.integer(order.length - i) : i;
        const column = order[j];
        order[j] = order[i];
        order[i] = column;
        if (criterion.search(column, best)) tried++;
      }
    }
    if (best.column < 0) {
      nodes[2 * node] = ~leaves.length;
      criterion.writeLeaf(leaves);
      nodes[2 * node + 1] = leaves.length;
      continue;
    }
    const middle = partition(binned, rows, start, end, best);
    const below = binned.greatest[best.column * BINS + best.leftBin];
    const above = binned.least[best.column * BINS + best.rightBin];
    const halfway = below / 2 + above / 2;
    thresholds[node] = halfway < above ? halfway : below;
    nodes[2 * node] = best.column;
    nodes[2 * node + 1] = size;
    if (gains) gains[best.column] += best.gain;
    pending.push({ node: size + 1, start: middle, end, depth: depth + 1 });
    pending.push({ node: size, start, end: middle, depth: depth + 1 });
    size += 2;
  }
  return { nodes: nodes.slice(0, 2 * size), thresholds: thresholds.slice(0, size), leaves: Float32Array.from(leaves) };
}

// Swaps at every step: a branch here would be mispredicted half the time.
function partition({ bins, rows: height }: Binned, rows: Int32Array, start: number, end: number, cut: Cut): number {
  const offset = cut.column * height;
  const limit = cut.leftBin + 1;
  let middle = start;
  for (let i = start; i < end; i++) {
    const row = rows[i];
    rows[i] = rows[middle];
    rows[middle] = row;
    middle += (bins[offset + row] - limit) >>> 31;
  }
  return middle;
}

/** Adds a tree's predictions for `x` to `totals`, `[rows, outputs]`. */
export function addTree({ nodes, thresholds, leaves }: Tree, x: Matrix, totals: Matrix<Float64Array>): void {
  const { values, columns } = x;
  for (let row = 0; row < x.rows; row++) {
    let node = 0;
    while (nodes[2 * node] >= 0) {
      node = nodes[2 * node + 1] + Number(values[row * columns + nodes[2 * node]] > thresholds[node]);
    }
    for (let at = ~nodes[2 * node]; at < nodes[2 * node + 1]; at += 2) {
      totals.values[row * totals.columns + leaves[at]] += leaves[at + 1];
    }
  }
}

/** The sum of the trees' predictions and a baseline for each output. */
export function sumTrees(trees: Tree[], x: Matrix, columns: number, baseline: ArrayLike<number>): Matrix<Float64Array> {
  checkWidth(x, columns);
  const totals = zeros(x.rows, baseline.length);
  for (let row = 0; row < x.rows; row++) totals.values.set(baseline, row * baseline.length);
  for (const tree of trees) addTree(tree, x, totals);
  return totals;
}
