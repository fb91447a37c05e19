import { InputError, type Matrix, type Recording } from "@dismouse/preprocess";
import { describe, type Description } from "./describe.ts";

/** Rows of metrics, and whose each row is. */
export interface PersonRows {
  metrics: Matrix;
  people: readonly string[];
}

/** Applies what was fitted to any rows. A person who had no row to fit on gets NaN. */
export type Normaliser = (rows: PersonRows) => Matrix<Float64Array>;

/**
 * Z-scores within a person (Kuric et al. 2024, section 2.4), from the mean and sample deviation of the `training`
 * rows alone. A metric that does not vary in those rows has no z-score.
 */
export function fitZScores(training: PersonRows): Normaliser {
  return fitByPerson(training, (value, { mean, std }) => (std > 0 ? (value - mean) / std : NaN));
}

/** Subtracts each person's mean over the `reference` rows: those of a task that everyone did in the same way. */
export function fitBaseline(reference: PersonRows): Normaliser {
  return fitByPerson(reference, (value, { mean }) => value - mean);
}

/** A recording's effective CPI: as given, or CPI × sensitivity (Kuric et al. 2024, Table 3). */
export function ecpiOf({ mouse = {} }: Pick<Recording, "mouse">): number | undefined {
  const ecpi = mouse.ecpi ?? (mouse.cpi ?? NaN) * (mouse.sensitivity ?? NaN);
  return ecpi > 0 ? ecpi : undefined;
}

/** The median eCPI of the `training` recordings, as the common value for {@link rescaleToEcpi}. */
export function fitEcpi(training: readonly Recording[]): number {
  const known = training.map(ecpiOf).filter((ecpi) => ecpi !== undefined);
  if (known.length === 0) {
    throw new InputError(
      "No recording has a known eCPI. Give the logs an ecpi column, or cpi and sensitivity columns.",
    );
  }
  return describe(new Float64Array(known)).median;
}

/** The positions that the same hand movement would give at another eCPI. With its eCPI unknown, the recording itself. */
export function rescaleToEcpi(recording: Recording, ecpi: number): Recording {
  const own = ecpiOf(recording);
  if (own === undefined) return recording;
  const rescale = (position: number): number => (position * ecpi) / own;
  const { x, y, screen, mouse } = recording;
  return {
    ...recording,
    x: x.map(rescale),
    y: y.map(rescale),
    screen: screen && { width: rescale(screen.width), height: rescale(screen.height) },
    mouse: { ecpi, acceleration: mouse?.acceleration },
  };
}

function fitByPerson(fitOn: PersonRows, normalise: (value: number, fitted: Description) => number): Normaliser {
  const { columns, values } = fitOn.metrics;
  const fitted = new Map<string, Description[]>();
  for (const [person, rows] of Map.groupBy(fitOn.people.keys(), (row) => fitOn.people[row])) {
    const cells = (column: number): number[] =>
      rows.map((row) => values[row * columns + column]).filter(Number.isFinite);
    fitted.set(
      person,
      Array.from({ length: columns }, (_, column) => describe(new Float64Array(cells(column)))),
    );
  }
  return ({ metrics, people }) => {
    if (metrics.columns !== columns) {
      throw new InputError(`The rows have ${metrics.columns} metrics, but ${columns} were fitted. Use the same set.`);
    }
    const normalised = new Float64Array(metrics.values.length).fill(NaN);
    people.forEach((person, row) => {
      fitted.get(person)?.forEach((description, column) => {
        normalised[row * columns + column] = normalise(metrics.values[row * columns + column], description);
      });
    });
    return { rows: metrics.rows, columns, values: normalised };
  };
}
