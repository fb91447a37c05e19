import {
  InputError,
  matrixColumns,
  recordingColumns,
  takeRows,
  toWindows,
  windowColumns,
  type Margins,
  type Matrix,
  type Recording,
  type Table,
} from "@dismouse/preprocess";
import { DYNAMICS_METRIC_NAMES, dynamicsMetrics, type DynamicsOptions } from "./dynamics/index.ts";
import { INTERACTION_MEASURE_NAMES, interactionMeasures, type InteractionOptions } from "./interaction.ts";
import { ecpiOf, fitBaseline, fitEcpi, fitZScores, rescaleToEcpi } from "./normalise.ts";
import { TRAJECTORY_MEASURE_NAMES, trajectoryMeasures, type TrajectoryMeasureOptions } from "./trajectory/measures.ts";
import { toTrajectory, type TrajectoryOptions } from "./trajectory/path.ts";
import { WINDOW_FEATURE_NAMES, windowFeatures } from "./window/index.ts";

/** Settings of {@link featureTable}. Each set reads its own. */
export interface FeatureTableOptions extends DynamicsOptions, TrajectoryMeasureOptions, InteractionOptions {
  set: "window" | "dynamics" | "trajectory" | "interaction";
  /** Z-scores within a person, the difference from a person's baseline, or positions rescaled to one eCPI. */
  normalise?: "person" | "baseline" | "ecpi";
  /** Picks, from the id and label columns, the rows that `normalise` is fitted on. By default, all. */
  fitOn?: (columns: Table) => readonly number[];
  /** The eCPI to rescale to. By default, the median of the fitted rows. */
  referenceEcpi?: number;
  /** Hears what the reader of the table should know. */
  onNotice?: (text: string) => void;
}

const PER_RECORDING = {
  dynamics: [dynamicsMetrics, DYNAMICS_METRIC_NAMES],
  trajectory: [trajectoryMeasures, TRAJECTORY_MEASURE_NAMES],
  interaction: [interactionMeasures, INTERACTION_MEASURE_NAMES],
} as const;

/** Ids, one set of features, then labels: a row a window for `window`, and a row a recording otherwise. */
export function featureTable(recordings: readonly Recording[], options: FeatureTableOptions): Table {
  const { set, normalise } = options;
  const measured = normalise === "ecpi" ? onOneEcpi(recordings, options) : recordings;
  const windows = set === "window" ? toWindows(measured) : [];
  const margins = set === "window" ? windowColumns(windows) : recordingColumns(measured);
  const names = set === "window" ? WINDOW_FEATURE_NAMES : PER_RECORDING[set][1];
  const raw = set === "window" ? windowFeatures(windows) : PER_RECORDING[set][0](measured, options);
  const metrics = normalise === "person" || normalise === "baseline" ? withinPerson(raw, margins, options) : raw;
  return joinColumns(margins, matrixColumns(metrics, names));
}

/** A row a point of each trial, as {@link toTrajectory} prepares it: `user,session,step,t,x,y`, then labels. */
export function* trajectoryTables(recordings: readonly Recording[], options: TrajectoryOptions = {}): Generator<Table> {
  const names = recordingColumns(recordings).labels.map(({ name }) => name);
  for (const recording of recordings) {
    const { t, x, y } = toTrajectory(recording, options);
    const points = Object.entries({ step: t.map((_, i) => i + 1), t, x, y }).map(([name, values]) => ({
      name,
      values,
    }));
    yield joinColumns(recordingColumns(new Array<Recording>(t.length).fill(recording), names), points);
  }
}

/** A label that has a metric's name, such as a log's own `RT`, becomes `label_RT`. */
function joinColumns({ ids, labels }: Margins, metrics: Table): Table {
  const taken = new Set([...ids, ...metrics].map(({ name }) => name));
  return [
    ...ids,
    ...metrics,
    ...labels.map(({ name, values }) => ({ name: taken.has(name) ? `label_${name}` : name, values })),
  ];
}

function withinPerson(
  metrics: Matrix,
  { ids, labels }: Margins,
  { normalise, fitOn, onNotice }: FeatureTableOptions,
): Matrix {
  if (normalise === "baseline" && !fitOn) {
    throw new InputError("A baseline needs the rows of the reference task. Name them with --fit-on COL=VALUE.");
  }
  const people = ids[0].values as readonly string[];
  const rows = fitOn?.([...ids, ...labels]) ?? [...people.keys()];
  const fitted = { metrics: takeRows(metrics, rows), people: rows.map((row) => people[row]) };
  const own = Map.groupBy(fitted.people, (person) => person);
  const needed = normalise === "person" ? 2 : 1;
  const lacking = [...new Set(people)].filter((person) => (own.get(person)?.length ?? 0) < needed);
  if (lacking.length > 0)
    onNotice?.(`These people have too few rows to fit on, and get empty cells: ${lacking.join(", ")}.`);
  return (normalise === "person" ? fitZScores : fitBaseline)(fitted)({ metrics, people });
}

function onOneEcpi(
  recordings: readonly Recording[],
  { fitOn, referenceEcpi, onNotice }: FeatureTableOptions,
): Recording[] {
  const { ids, labels } = recordingColumns(recordings);
  const fitted = fitEcpi(fitOn?.([...ids, ...labels]).map((row) => recordings[row]) ?? recordings);
  const ecpi = referenceEcpi ?? fitted;
  const unknown = recordings.filter((recording) => ecpiOf(recording) === undefined);
  onNotice?.(`Positions are rescaled to an eCPI of ${ecpi}.`);
  if (unknown.length > 0) {
    const [{ user, session }] = unknown;
    onNotice?.(
      `The eCPI is unknown in ${unknown.length} of the recordings, such as ${user} ${session}. They keep their own pixels.`,
    );
  }
  if (recordings.some(({ mouse }) => mouse?.acceleration)) {
    onNotice?.(
      "Pointer acceleration was on in some recordings. Their gain varies with speed, so rescaling them is only rough.",
    );
  }
  return recordings.map((recording) => rescaleToEcpi(recording, ecpi));
}
