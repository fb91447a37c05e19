import type { Model } from "@dismouse/disentangle";
import { cellsOf, chooseMetrics, findColumn, joinColumns, listSome, pick } from "@dismouse/eval";
import * as features from "@dismouse/features";
import {
  elapsedAt,
  idColumns,
  InputError,
  MIN_MOVING,
  takeRows,
  toWindows,
  WINDOW_SAMPLES,
  windowColumns,
} from "@dismouse/preprocess";
import type { Column, JobOptions, Matrix, Recording, Table } from "@dismouse/preprocess";
import { median, range } from "d3-array";
import { movingRows } from "../analyse/sampling.ts";
import { windowExcerpt } from "../audit/evidence.ts";

/** Rows that carry labels, and the ways in which they can be represented. */
export interface Examples {
  /** What a row is, in the plural. */
  noun: "windows" | "rows";
  /** Ids and labels. */
  table: Table;
  subject: Column;
  /** A name for each row's recording, where recordings are known. */
  recordings?: string[];
  /** The features of some rows, by name. The `design` columns are never among them. */
  represent: (rows: number[], design: Column[], job: JobOptions) => Promise<Map<string, Matrix>>;
  /** What was left out or decided. `represent` may add to it. */
  notices: string[];
}

/** Settings of {@link examplesFromTable}. */
export interface TableExampleOptions {
  /** The column that names the person, if it has no common name. */
  subject?: string;
  /** The columns to use as features. Default: DisMouse's own sets where the table has any, or else all measurements. */
  features?: readonly string[];
}

const codeNames = (code: string): string[] => range(64).map((i) => `${code}_${i}`);

const KNOWN_SETS: Record<string, readonly string[]> = {
  E_user: codeNames("user"),
  E_nonuser: codeNames("nonuser"),
  both: [...codeNames("user"), ...codeNames("nonuser")],
  window: features.WINDOW_FEATURE_NAMES,
  dynamics: features.DYNAMICS_METRIC_NAMES,
  interaction: features.INTERACTION_MEASURE_NAMES,
  trajectory: features.TRAJECTORY_MEASURE_NAMES,
};

/**
 * A row for each moving window. Every handcrafted set is computed on the same 8 s, so that all are compared alike. The
 * trajectory measures join in where recordings are short trials. `model` is only called once the design has been checked.
 */
export function examplesFromLogs(recordings: readonly Recording[], model: () => Promise<Model>): Examples {
  const all = toWindows(recordings);
  const windows = pick(all, movingRows(all));
  if (windows.length === 0)
    throw new InputError("The cursor hardly moves in these recordings. Give some with movement.");
  const { ids, labels } = windowColumns(windows);
  const areTrials = (median(recordings, ({ t }) => t[t.length - 1] - t[0]) ?? 0) <= elapsedAt(WINDOW_SAMPLES);
  return {
    noun: "windows",
    table: [...ids, ...labels],
    subject: ids[0],
    recordings: recordingNames(labels, ids[0], ids[1]),
    notices: idleNotice(all.length - windows.length),
    async represent(rows, _, job) {
      const chosen = pick(windows, rows);
      const { user, nonuser } = await (await model()).embed(chosen, job);
      const excerpts = chosen.map(windowExcerpt);
      const sets = new Map<string, Matrix>([
        ["E_user", user],
        ["E_nonuser", nonuser],
        ["both", joinColumns(user, nonuser)],
        ["window", features.windowFeatures(chosen)],
        ["dynamics", features.dynamicsMetrics(excerpts)],
        ["interaction", features.interactionMeasures(excerpts)],
      ]);
      return areTrials ? sets.set("trajectory", features.trajectoryMeasures(excerpts)) : sets;
    },
  };
}

/** A row for each row of a table of features, such as `embed` or `features` writes. */
export function examplesFromTable(given: Table, options: TableExampleOptions = {}): Examples {
  const table = withoutIdleWindows(given);
  const header = table.map(({ name }) => name);
  const { user, session } = idColumns(header);
  const subjectName = options.subject ?? user;
  if (subjectName === undefined) {
    throw new InputError(`No column names the person. Choose one with --subject, among ${listSome(header)}.`);
  }
  const subject = findColumn(table, subjectName);

  const notices = idleNotice(given[0].values.length - subject.values.length);
  const named = options.features ?? [];
  const known = Object.entries(KNOWN_SETS).filter(
    ([, names]) => named.length === 0 && names.every((name) => header.includes(name)),
  );
  const matrixOf = (columns: Column[], rows: number[]): Matrix =>
    takeRows(
      joinColumns(
        ...columns.map(({ values }) => ({ rows: subject.values.length, columns: 1, values: values as Float64Array })),
      ),
      rows,
    );
  return {
    noun: "rows",
    table,
    subject,
    recordings: session === undefined ? undefined : recordingNames(table, subject, findColumn(table, session)),
    notices,
    represent: (rows, design) =>
      Promise.try(() => {
        const sets = (known.length > 0 ? known : [["features", named] as const]).map(([set, names]) => {
          const columns = chooseMetrics(table, design, names).metrics.filter(
            ({ name }) => !design.some((column) => column.name === name),
          );
          if (columns.length === 0)
            throw new InputError("The table has no features but the label. Name some with --feature.");
          if (names.length === 0)
            notices.push(
              `The features are ${listSome(columns.map(({ name }) => name))}. Choose others with --feature.`,
            );
          return [set, matrixOf(columns, rows)] as const;
        });
        return new Map(sets);
      }),
  };
}

// Tables of windows list the idle ones too, which logs would leave out.
function withoutIdleWindows(table: Table): Table {
  const [moving, padded] = ["moving", "padded"].map((wanted) => table.find(({ name }) => name === wanted)?.values);
  if (!moving || !padded) return table;
  const moves = (_: unknown, row: number): boolean =>
    !(Number(moving[row]) < (Number(padded[row]) ? Number.MIN_VALUE : MIN_MOVING));
  return table.map(({ name, values }) => ({ name, values: values.filter(moves) }));
}

function idleNotice(count: number): string[] {
  return count > 0 ? [`Left out ${count} windows with too little movement.`] : [];
}

// What `vary` made of a recording counts as that recording, so that a split never parts them.
function recordingNames(table: Table, subject: Column, session: Column): string[] {
  const source = table.find(({ name }) => name === "source_session");
  const [people, sessions, sources] = [subject, session, source ?? session].map(cellsOf);
  return people.map((person, row) => JSON.stringify([person, sources[row] || sessions[row]]));
}
