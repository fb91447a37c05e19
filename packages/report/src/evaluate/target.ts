import { cellsOf, findColumn, levelsOf, listSome, positionsOf, rowsWhere } from "@dismouse/eval";
import { InputError, type Column } from "@dismouse/preprocess";
import type { Examples } from "./examples.ts";

/** What is predicted, and from which rows. */
export interface TargetOptions {
  label: string;
  /** Default: a number if every value is one and they are not a few shared codes, and otherwise a class. */
  as?: "class" | "number";
  /** `COL=VALUE` or `COL!=VALUE`. */
  where?: readonly string[];
}

/** A label that can be predicted fairly. `labels` and `people` have an entry for every row of the examples. */
export interface Target {
  column: Column;
  kind: "person" | "class" | "number";
  /** The rows that can be used. */
  rows: number[];
  labels: string[];
  people: string[];
}

// With two people, each would be predicted from one other, and an interval would mean nothing.
const MIN_PEOPLE = 3;
// Whole numbers with no more values than this are usually codes for conditions.
const MAX_CODES = 10;

/** Finds the label and its kind, and leaves out or refuses what unseen people could never show. */
export function findTarget({ table, subject, noun, notices }: Examples, options: TargetOptions, also?: Column): Target {
  const column = findColumn(table, options.label);
  const people = cellsOf(subject);
  const labels = column === subject ? people : levelsOf(column);
  let rows = rowsWhere(table, options.where ?? []);
  for (const needed of new Set([subject, column, also ?? column])) {
    const cells = cellsOf(needed);
    const filled = rows.filter((row) => cells[row] !== "");
    if (filled.length < rows.length)
      notices.push(`Left out ${rows.length - filled.length} ${noun} with no ${needed.name}.`);
    rows = filled;
  }
  const carriers = new Map(
    [...Map.groupBy(rows, (row) => labels[row])].map(([value, own]) => [value, new Set(own.map((row) => people[row]))]),
  );
  const values = [...carriers.keys()];
  if (values.length < 2) {
    const found = values.length === 0 ? "no value" : `only the value "${values[0]}"`;
    throw new InputError(
      `${column.name} has ${found}, so there is nothing to predict. Give data with 2 or more values.`,
    );
  }
  if (column === subject) return { column, kind: "person", rows, labels, people };

  const count = positionsOf(rows.map((row) => people[row])).size;
  if (count < MIN_PEOPLE) {
    const found = count === 1 ? "1 person has" : `${count} people have`;
    throw new InputError(
      `Only ${found} a ${column.name}. Testing on unseen people needs ${MIN_PEOPLE} or more, so add people.`,
    );
  }
  const lone = values.filter((value) => carriers.get(value)?.size === 1);
  if (isNumber(column, values, lone.length > 0, options.as)) return { column, kind: "number", rows, labels, people };

  const problem = `One person alone carries ${column.name} ${listSome(lone.map((value) => `"${value}"`))}`;
  const need = "Testing on unseen people needs 2 or more people for each value";
  if (values.length - lone.length < 2) {
    throw new InputError(`${problem}. ${need}. Add people or, to tell people apart, use --label ${subject.name}.`);
  }
  const kept = rows.filter((row) => carriers.get(labels[row])?.size !== 1);
  if (lone.length > 0) notices.push(`${problem}. ${need}, so those ${rows.length - kept.length} ${noun} are left out.`);
  return { column, kind: "class", rows: kept, labels, people };
}

function isNumber({ name }: Column, values: string[], someAreLone: boolean, as: TargetOptions["as"]): boolean {
  const text = values.filter((value) => !Number.isFinite(Number(value)));
  // Many numbers and a few words are a measurement with bad cells, not hundreds of classes.
  const looksMeasured = values.length - text.length > Math.max(MAX_CODES, 4 * text.length);
  if (text.length > 0 && (as === "number" || (as === undefined && looksMeasured))) {
    throw new InputError(
      `"${text[0]}" in ${name} is not a number. Fix it, leave it out with --where, or use --as class.`,
    );
  }
  if (as !== undefined || text.length > 0) return as === "number";
  return (
    values.length > 2 && (looksMeasured || someAreLone || !values.every((value) => Number.isInteger(Number(value))))
  );
}
