import { effects, type Effects } from "@dismouse/eval/statistics";
import {
  DYNAMICS_METRIC_NAMES,
  dynamicsMetrics,
  TRAJECTORY_MEASURE_NAMES,
  trajectoryMeasures,
} from "@dismouse/features";
import {
  InputError,
  labelNames,
  matrixColumns,
  recordingColumns,
  type Recording,
  type Table,
} from "@dismouse/preprocess";
import { median } from "d3-array";
import { configurationOf, findConfounds, pollingBands, valuesOf, type Confound } from "./hardware.ts";

/** What one factor does to the metrics. */
export interface FactorEffects {
  factor: string;
  /** Each recording's level; "" where it has none, or several. */
  levels: string[];
  /** Absent where too few people have the levels that a test needs. */
  effects?: Effects;
}

/** What the recordings show as an experiment. It needs no model. */
export interface Study {
  /** The trajectory measures, a row a recording, if the recordings are short trials. */
  trials?: Table;
  /** The labels that look most like conditions. */
  conditions: FactorEffects[];
  /** Other labels with few values, which were not tested. */
  otherConditions: string[];
  /** Present if any recording's mouse configuration is known. */
  configuration?: FactorEffects;
  /** Each recording's band of polling rates. */
  pollingRates: string[];
  confounds: Confound[];
}

const MAX_TRIAL_MS = 15_000;
const MAX_LEVELS = 8;
const MAX_CONDITIONS = 2;
const CONDITION_NAME = /cond|group|task|activity|treatment|type/i;
const HARDWARE_NAME = /^(mouse|pointer)?[ _]?(e?[cd]pi|sens|sensitivity|accel|acceleration|polling[ _]?rate)$/i;

/** Measures the trials, tests conditions and mouse configurations, and looks for confounds. */
export function describeStudy(recordings: readonly Recording[]): Study {
  const short = (median(recordings, durationOf) ?? 0) <= MAX_TRIAL_MS;
  const trials = short ? matrixColumns(trajectoryMeasures(recordings), TRAJECTORY_MEASURE_NAMES) : undefined;
  let dynamics: Table | undefined;
  const dynamicsTable = (): Table => (dynamics ??= matrixColumns(dynamicsMetrics(recordings), DYNAMICS_METRIC_NAMES));

  const labels = labelNames(recordings).filter((name) => !HARDWARE_NAME.test(name));
  const candidates = conditionLabels(recordings, labels);
  const levelsOf = (name: string): string[] =>
    Array.from(recordingColumns(recordings, [name]).labels[0].values as string[]);
  const tested = candidates.filter((name) => new Set(levelsOf(name).filter(Boolean)).size > 1).slice(0, MAX_CONDITIONS);
  const configurations = recordings.map(configurationOf);
  return {
    trials,
    conditions: tested.map((name) => testFactor(recordings, name, levelsOf(name), trials ?? dynamicsTable())),
    otherConditions: candidates.filter((name) => !tested.includes(name)),
    configuration: configurations.some(Boolean)
      ? testFactor(recordings, "configuration", configurations, dynamicsTable())
      : undefined,
    pollingRates: pollingBands(recordings),
    confounds: findConfounds(recordings, candidates),
  };
}

/** Milliseconds from a recording's first event to its last. */
export function durationOf({ t }: Recording): number {
  return t[t.length - 1] - t[0];
}

/** Labels with a few values, those named like a condition first, then those with the fewest values. */
function conditionLabels(recordings: readonly Recording[], labels: readonly string[]): string[] {
  return labels
    .map((name) => ({ name, levels: new Set(recordings.flatMap((recording) => valuesOf(recording, name))).size }))
    .filter(({ levels }) => levels > 1 && levels <= MAX_LEVELS)
    .sort((a, b) => +CONDITION_NAME.test(b.name) - +CONDITION_NAME.test(a.name) || a.levels - b.levels)
    .map(({ name }) => name);
}

function testFactor(recordings: readonly Recording[], factor: string, levels: string[], metrics: Table): FactorEffects {
  const people = { name: "user", values: recordings.map(({ user }) => user) };
  try {
    return {
      factor,
      levels,
      effects: effects([people, { name: factor, values: levels }, ...metrics], { subject: "user", factor }),
    };
  } catch (error) {
    // A design that cannot be tested is no fault here: the report says so.
    if (error instanceof InputError) return { factor, levels };
    throw error;
  }
}
