import { BINS, type Binned } from "./bins.ts";
import type { Criterion, Cut } from "./tree.ts";

/**
 * Gini impurity of weighted rows. A sweep keeps each side's sum of squared class weights up to date, so its cost does
 * not grow with the number of classes. Large nodes sweep a histogram of the classes they hold; small ones, their rows.
 */
export class Gini implements Criterion {
  readonly #binned: Binned;
  readonly #codes: Int32Array;
  readonly #weights: Int32Array;
  readonly #leafScale: number;
  // Classes are numbered afresh in each node, so that deep nodes have narrow histograms.
  readonly #slotOf: Int32Array;
  readonly #classOf: Int32Array;
  readonly #totals: Int32Array;
  readonly #left: Int32Array;
  readonly #histogram: Int32Array;
  readonly #rowSlots: Int32Array;
  readonly #rowWeights: Int32Array;
  readonly #links: Int32Array;
  readonly #heads = new Int32Array(BINS).fill(-1);
  readonly #occupied = new Int32Array(BINS / 32);
  #rows: Int32Array = new Int32Array(0);
  #start = 0;
  #size = 0;
  #slots = 0;
  #weight = 0;
  #squares = 0;

  constructor(binned: Binned, codes: Int32Array, classes: number, weights: Int32Array, leafScale: number) {
    [this.#binned, this.#codes, this.#weights, this.#leafScale] = [binned, codes, weights, leafScale];
    this.#slotOf = new Int32Array(classes).fill(-1);
    [this.#classOf, this.#totals, this.#left] = [0, 1, 2].map(() => new Int32Array(classes));
    [this.#rowSlots, this.#rowWeights, this.#links] = [0, 1, 2].map(() => new Int32Array(binned.rows));
    this.#histogram = new Int32Array(BINS * classes);
  }

  enter(rows: Int32Array, start: number, end: number): boolean {
    const slotOf = this.#slotOf;
    const totals = this.#totals;
    let slots = 0;
    for (let i = start; i < end; i++) {
      const code = this.#codes[rows[i]];
      if (slotOf[code] < 0) {
        this.#classOf[slots] = code;
        totals[slots] = 0;
        slotOf[code] = slots++;
      }
      this.#rowSlots[i - start] = slotOf[code];
      totals[slotOf[code]] += this.#rowWeights[i - start] = this.#weights[rows[i]];
    }
    this.#weight = this.#squares = 0;
    for (let slot = 0; slot < slots; slot++) {
      slotOf[this.#classOf[slot]] = -1;
      this.#weight += totals[slot];
      this.#squares += totals[slot] * totals[slot];
    }
    this.#rows = rows;
    this.#start = start;
    this.#size = end - start;
    this.#slots = slots;
    return slots > 1;
  }

  search(column: number, best: Cut): boolean {
    const dense = this.#size > 48 * this.#slots;
    if (dense) this.#count(column);
    else this.#link(column);
    const totals = this.#totals;
    const left = this.#left;
    const histogram = this.#histogram;
    const slots = this.#slots;
    const weight = this.#weight;
    const unsplit = this.#squares / weight;
    for (let slot = 0; slot < slots; slot++) left[slot] = 0;
    let bar = best.gain + unsplit;
    let leftWeight = 0;
    let leftSquares = 0;
    let rightSquares = this.#squares;
    let previous = -1;
    let filled = 0;
    for (let word = 0; word < BINS / 32; word++) {
      for (let bits = this.#occupied[word]; bits !== 0; bits &= bits - 1, filled++) {
        const bin = 32 * word + 31 - Math.clz32(bits & -bits);
        const rightWeight = weight - leftWeight;
        const purity = leftSquares * rightWeight + rightSquares * leftWeight;
        if (purity > bar * leftWeight * rightWeight) {
          bar = purity / (leftWeight * rightWeight);
          best.gain = bar - unsplit;
          best.column = column;
          best.leftBin = previous;
          best.rightBin = bin;
        }
        previous = bin;
        if (dense) {
          leftSquares = rightSquares = leftWeight = 0;
          for (let slot = 0, at = bin * slots; slot < slots; slot++, at++) {
            const count = (left[slot] += histogram[at]);
            histogram[at] = 0;
            leftWeight += count;
            leftSquares += count * count;
            rightSquares += (totals[slot] - count) * (totals[slot] - count);
          }
          continue;
        }
        for (let i = this.#heads[bin]; i >= 0; i = this.#links[i]) {
          const slot = this.#rowSlots[i];
          const moved = this.#rowWeights[i];
          leftSquares += moved * (2 * left[slot] + moved);
          rightSquares -= moved * (2 * (totals[slot] - left[slot]) - moved);
          left[slot] += moved;
          leftWeight += moved;
        }
        this.#heads[bin] = -1;
      }
      this.#occupied[word] = 0;
    }
    return filled > 1;
  }

  writeLeaf(leaves: number[]): void {
    for (let slot = 0; slot < this.#slots; slot++) {
      leaves.push(this.#classOf[slot], (this.#leafScale * this.#totals[slot]) / this.#weight);
    }
  }

  #count(column: number): void {
    const { bins, rows: height } = this.#binned;
    const rows = this.#rows;
    const histogram = this.#histogram;
    const occupied = this.#occupied;
    const rowSlots = this.#rowSlots;
    const rowWeights = this.#rowWeights;
    for (let i = 0, size = this.#size, start = this.#start, slots = this.#slots; i < size; i++) {
      const bin = bins[column * height + rows[start + i]];
      histogram[bin * slots + rowSlots[i]] += rowWeights[i];
      occupied[bin >> 5] |= 1 << bin;
    }
  }

  #link(column: number): void {
    const { bins, rows: height } = this.#binned;
    const rows = this.#rows;
    const heads = this.#heads;
    const links = this.#links;
    const occupied = this.#occupied;
    for (let i = 0, size = this.#size, start = this.#start; i < size; i++) {
      const bin = bins[column * height + rows[start + i]];
      links[i] = heads[bin];
      heads[bin] = i;
      occupied[bin >> 5] |= 1 << bin;
    }
  }
}
