import { takeRows, type Matrix } from "@dismouse/preprocess";
import { mean } from "d3-array";
import { columnOf, encodeLabels, positionsWhere, zeros } from "../tables.ts";
import { fitStandardiser } from "../transforms/standardise.ts";
import { checkExamples, checkpoint, deferred, softmaxRows, type Classifier, type FitOptions } from "./learner.ts";

// Keeps a feature that is constant within a class from deciding alone.
const MIN_VARIANCE = 1e-9;

/** Gaussian naive Bayes. */
export async function fitNaiveBayes(x: Matrix, labels: readonly string[], job: FitOptions = {}): Promise<Classifier> {
  checkExamples(x, labels);
  const { classes } = encodeLabels(labels);
  const scale = fitStandardiser(x);
  const scaled = scale(x);
  const models = classes.map((label) => {
    const own = takeRows(
      scaled,
      positionsWhere(labels, (other) => other === label),
    );
    const columns = Array.from({ length: x.columns }, (_, c) => {
      const values = columnOf(own, c);
      const centre = mean(values) ?? 0;
      return { centre, variance: (mean(values, (value) => (value - centre) ** 2) ?? 0) + MIN_VARIANCE };
    });
    return { columns, bias: columns.reduce((sum, { variance }) => sum - Math.log(variance) / 2, Math.log(own.rows)) };
  });
  await checkpoint(job, 1, 1);
  const probabilities = deferred((test) => {
    const { values } = scale(test);
    const logits = zeros(test.rows, classes.length);
    for (let row = 0; row < test.rows; row++) {
      models.forEach(({ columns, bias }, k) => {
        logits.values[row * classes.length + k] = columns.reduce(
          (sum, { centre, variance }, c) => sum - (values[row * test.columns + c] - centre) ** 2 / (2 * variance),
          bias,
        );
      });
    }
    return softmaxRows(logits);
  });
  return { classes, probabilities };
}
