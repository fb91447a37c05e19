import { BINS, type Binned } from "./bins.ts";
import type { Criterion } from "./tree.ts";

/** A loss, by its slope and curvature in each row, and the limits on the Newton step that a leaf takes. */
export interface NewtonStep {
  slopes: Float64Array;
  curvatures: Float64Array;
  /** The output that the leaves add to, and the share of the step that they add. */
  output: number;
  scale: number;
  minLeaf: number;
  l2: number;
}

// A leaf with less curvature than this would take an unbounded step.
const MIN_CURVATURE = 1e-3;

/** The second-order estimate of how much a split lowers a loss. For squared error it is the variance removed. */
export function newtonCriterion({ bins, rows: height }: Binned, step: NewtonStep): Criterion {
  const { slopes, curvatures, output, scale, minLeaf, l2 } = step;
  const histogram = new Float64Array(3 * BINS);
  const node = { rows: new Int32Array(0) as Int32Array, start: 0, end: 0, slope: 0, curvature: 0 };
  return {
    enter(rows, start, end) {
      Object.assign(node, { rows, start, end, slope: 0, curvature: 0 });
      for (let i = start; i < end; i++) {
        node.slope += slopes[rows[i]];
        node.curvature += curvatures[rows[i]];
      }
      return end - start >= 2 * minLeaf;
    },
    search(column, best) {
      const { rows, start, end, slope, curvature } = node;
      let first = BINS;
      let last = 0;
      for (let i = start; i < end; i++) {
        const row = rows[i];
        const bin = bins[column * height + row];
        histogram[3 * bin] += slopes[row];
        histogram[3 * bin + 1] += curvatures[row];
        histogram[3 * bin + 2]++;
        if (bin < first) first = bin;
        if (bin > last) last = bin;
      }
      const unsplit = slope ** 2 / (curvature + l2);
      for (let bin = first, previous = -1, g = 0, h = 0, count = 0; bin <= last; bin++) {
        if (histogram[3 * bin + 2] === 0) continue;
        if (Math.min(count, end - start - count) >= minLeaf && Math.min(h, curvature - h) >= MIN_CURVATURE) {
          const gain = (g * g) / (h + l2) + ((slope - g) * (slope - g)) / (curvature - h + l2) - unsplit;
          if (gain > best.gain) {
            best.gain = gain;
            best.column = column;
            best.leftBin = previous;
            best.rightBin = bin;
          }
        }
        g += histogram[3 * bin];
        h += histogram[3 * bin + 1];
        count += histogram[3 * bin + 2];
        histogram[3 * bin] = histogram[3 * bin + 1] = histogram[3 * bin + 2] = 0;
        previous = bin;
      }
      return last > first;
    },
    writeLeaf(leaves) {
      leaves.push(output, (-scale * node.slope) / Math.max(node.curvature + l2, MIN_CURVATURE));
    },
  };
}
