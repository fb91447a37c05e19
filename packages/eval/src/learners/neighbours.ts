import { rowOf, type Matrix } from "@dismouse/preprocess";
import { encodeLabels, zeros } from "../tables.ts";
import { fitStandardiser } from "../transforms/standardise.ts";
import { checkExamples, checkpoint, deferred, type Classifier, type FitOptions } from "./learner.ts";

/** Writes the squared distance from a point to each row of `x`. */
export function squaredDistances(x: Matrix<Float64Array>, point: Float64Array, into: Float64Array): Float64Array {
  const { rows, columns, values } = x;
  for (let row = 0, at = 0; row < rows; row++) {
    let sum = 0;
    for (let c = 0; c < columns; c++) {
      const difference = values[at++] - point[c];
      sum += difference * difference;
    }
    into[row] = sum;
  }
  return into;
}

/** A vote among the `k` (default 5) nearest training rows, on standardised features. */
export async function fitNeighbours(
  x: Matrix,
  labels: readonly string[],
  { k = 5, ...job }: FitOptions & { k?: number } = {},
): Promise<Classifier> {
  checkExamples(x, labels);
  const { classes, codes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const known = scale(x);
  await checkpoint(job, 1, 1);
  const probabilities = deferred((test) => {
    const scaled = scale(test);
    const votes = zeros(test.rows, classes.length);
    const distances = new Float64Array(known.rows);
    for (let row = 0; row < test.rows; row++) {
      squaredDistances(known, rowOf(scaled, row), distances);
      const nearest: number[] = [];
      for (let other = 0; other < known.rows; other++) {
        let place = nearest.length;
        while (place > 0 && distances[other] < distances[nearest[place - 1]]) place--;
        if (place === k) continue;
        nearest.splice(place, 0, other);
        if (nearest.length > k) nearest.pop();
      }
      for (const other of nearest) votes.values[row * classes.length + codes[other]] += 1 / nearest.length;
    }
    return votes;
  });
  return { classes, probabilities };
}
