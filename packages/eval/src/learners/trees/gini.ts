import { BINS, type Binned } from "./bins.ts";
import type { Criterion, Cut } from "./tree.ts";

// A row travels as one integer: its class, then a byte each for its weight and its bin.
const WEIGHT_SHIFT = 8;
const CLASS_SHIFT = 16;
const BYTE = 255;
// Up to here, an insertion sort beats a walk over every bin.
const FEW_ROWS = 20;

/**
 * Gini impurity of weighted rows. A counting sort orders a node's rows, and a sweep keeps each side's sum of squared
 * class weights up to date, so the cost does not grow with the number of classes.
 */
export class Gini implements Criterion {
  readonly #binned: Binned;
  readonly #keys: Int32Array;
  readonly #leafScale: number;
  /** The classes in this node, and then each class's weight in it and on the left of the sweep. */
  readonly #present: Int32Array;
  readonly #totals: Int32Array;
  readonly #left: Int32Array;
  readonly #unsorted: Int32Array;
  readonly #sorted: Int32Array;
  readonly #places = new Int32Array(BINS);

  #rows: Int32Array = new Int32Array(0);
  #start = 0;
  #size = 0;
  #classes = 0;
  #weight = 0;
  #squares = 0;

  constructor(binned: Binned, codes: Int32Array, classes: number, weights: Int32Array, leafScale: number) {
    this.#binned = binned;
    this.#keys = codes.map((code, row) => (code << CLASS_SHIFT) | (weights[row] << WEIGHT_SHIFT));
    this.#leafScale = leafScale;
    [this.#present, this.#totals, this.#left] = [0, 1, 2].map(() => new Int32Array(classes));
    [this.#unsorted, this.#sorted] = [0, 1].map(() => new Int32Array(binned.rows));
  }

  enter(rows: Int32Array, start: number, end: number): boolean {
    const present = this.#present;
    const totals = this.#totals;
    for (let k = 0; k < this.#classes; k++) totals[present[k]] = 0;
    let classes = 0;
    for (let i = start; i < end; i++) {
      const key = (this.#unsorted[i - start] = this.#keys[rows[i]]);
      if (totals[key >>> CLASS_SHIFT] === 0) present[classes++] = key >>> CLASS_SHIFT;
      totals[key >>> CLASS_SHIFT] += (key >> WEIGHT_SHIFT) & BYTE;
    }
    this.#weight = this.#squares = 0;
    for (let k = 0; k < classes; k++) {
      this.#weight += totals[present[k]];
      this.#squares += totals[present[k]] * totals[present[k]];
    }
    this.#rows = rows;
    this.#start = start;
    this.#size = end - start;
    this.#classes = classes;
    return classes > 1;
  }

  search(column: number, best: Cut): boolean {
    this.#sort(column);
    const sorted = this.#sorted;
    const totals = this.#totals;
    const left = this.#left;
    const last = this.#size - 1;
    if ((sorted[0] & BYTE) === (sorted[last] & BYTE)) return false;
    for (let k = 0; k < this.#classes; k++) left[this.#present[k]] = 0;
    const weight = this.#weight;
    const unsplit = this.#squares / weight;
    let bar = best.gain + unsplit;
    let found = -1;
    for (let i = 0, leftWeight = 0, leftSquares = 0, rightSquares = this.#squares; i < last; i++) {
      const key = sorted[i];
      const code = key >>> CLASS_SHIFT;
      const moved = (key >> WEIGHT_SHIFT) & BYTE;
      const before = left[code];
      left[code] = before + moved;
      leftWeight += moved;
      leftSquares += moved * (2 * before + moved);
      rightSquares -= moved * (2 * (totals[code] - before) - moved);
      const purity = leftSquares * (weight - leftWeight) + rightSquares * leftWeight;
      const product = leftWeight * (weight - leftWeight);
      // The rare condition comes first, so that the branch is nearly always predicted.
      if (purity > bar * product && (key & BYTE) !== (sorted[i + 1] & BYTE)) {
        bar = purity / product;
        found = i;
      }
    }
    if (found >= 0) {
      best.gain = bar - unsplit;
      best.column = column;
      best.leftBin = sorted[found] & BYTE;
      best.rightBin = sorted[found + 1] & BYTE;
    }
    return true;
  }

  writeLeaf(leaves: number[]): void {
    for (let k = 0; k < this.#classes; k++) {
      leaves.push(this.#present[k], (this.#leafScale * this.#totals[this.#present[k]]) / this.#weight);
    }
  }

  #sort(column: number): void {
    const { bins, rows: height } = this.#binned;
    const rows = this.#rows;
    const keys = this.#unsorted;
    const sorted = this.#sorted;
    const places = this.#places;
    const start = this.#start;
    const size = this.#size;
    const offset = column * height;
    if (size <= FEW_ROWS) {
      for (let i = 0; i < size; i++) {
        const bin = bins[offset + rows[start + i]];
        let place = i;
        for (; place > 0 && (sorted[place - 1] & BYTE) > bin; place--) sorted[place] = sorted[place - 1];
        sorted[place] = keys[i] | bin;
      }
      return;
    }
    for (let i = 0; i < size; i++) places[bins[offset + rows[start + i]]]++;
    for (let bin = 0, place = 0; bin < BINS; bin++) places[bin] = place += places[bin];
    for (let i = 0; i < size; i++) {
      const bin = bins[offset + rows[start + i]];
      sorted[--places[bin]] = keys[i] | bin;
    }
    places.fill(0);
  }
}
