import * as ev from "@dismouse/eval";
import { InputError, type Column } from "@dismouse/preprocess";
import type { Examples } from "./examples.ts";
import type { Target } from "./target.ts";

/** How rows are divided. */
export interface DesignOptions extends ev.SplitOptions {
  /** Default: by person or, when the label is the person, by recording. `random` is the paper's, and is leaky. */
  split?: ev.Split["by"];
  /** `COL` holds each of its values out of training in turn. `COL=A,B` holds out those together. */
  holdout?: string;
}

/** One cross-validation, and the groups of its test rows that are scored apart. */
export interface Round {
  split: ev.Split;
  groups: { name: string; has: (row: number) => boolean }[];
}

const MAX_HELD_VALUES = 12;

/** The column that `holdout` names. */
export function holdoutColumn({ table }: Examples, holdout: string | undefined): Column | undefined {
  return holdout === undefined ? undefined : ev.findColumn(table, holdout.split("=")[0].trim());
}

/** Plans the cross-validations. Their rows are positions in `target.rows`. */
export function planRounds(examples: Examples, target: Target, options: DesignOptions): Round[] {
  const column = holdoutColumn(examples, options.holdout);
  if (!column) return [{ split: baseSplit(examples, target, options), groups: [{ name: "all", has: () => true }] }];
  if (column === target.column || column === examples.subject) {
    throw new InputError(
      `--holdout ${column.name} is the label or the person. Hold out a condition, such as the mouse's CPI.`,
    );
  }
  const levels = ev.pick(ev.levelsOf(column), target.rows);
  return heldSets(column.name, levels, options.holdout ?? "").map((values) => {
    const held = levels.map((level) => values.includes(level));
    const name = `${column.name}=${values.join(",")}`;
    const heldGroup = { name: `${name} (held out)`, has: (row: number) => held[row] };
    const round =
      target.kind === "person"
        ? { split: otherRecordings(examples, target, held), groups: [heldGroup] }
        : {
            split: ev.holdOut(baseSplit(examples, target, options), held),
            groups: [heldGroup, { name: `not ${name}`, has: (row: number) => !held[row] }],
          };
    const tested = round.split.folds.flatMap(({ test }) => test).filter(heldGroup.has);
    const fitted = new Set(
      round.split.folds.flatMap(({ train }) => train.map((row) => target.labels[target.rows[row]])),
    );
    const unseen =
      target.kind === "class" ? tested.find((row) => !fitted.has(target.labels[target.rows[row]])) : undefined;
    if (tested.length === 0 || fitted.size < 2 || unseen !== undefined) {
      throw new InputError(
        `With ${name} held out, training lacks values of ${target.column.name} that the test needs. ` +
          `Give recordings of each under several values of ${column.name}.`,
      );
    }
    return round;
  });
}

function heldSets(name: string, levels: string[], holdout: string): string[][] {
  const present = [...new Set(levels)].sort(ev.compareLevels);
  const written = holdout.includes("=") ? ev.parseCondition(holdout).value.split(",") : undefined;
  const named = written && ev.levelsOf({ name, values: written.map((value) => value.trim()) });
  const absent = named?.find((value) => !present.includes(value));
  if (absent !== undefined)
    throw new InputError(`No row has ${name}=${absent}. Use one of its values: ${ev.listSome(present)}.`);
  if (present.length <= new Set(named ?? present.slice(0, 1)).size) {
    throw new InputError(
      `Holding out ${name} ${ev.listSome(present)} leaves nothing to train on. Give data with another value of it.`,
    );
  }
  if (!named && present.length > MAX_HELD_VALUES) {
    throw new InputError(
      `${name} has ${present.length} values, too many to hold out in turn. Name some, as in --holdout ${name}=${present[0]}.`,
    );
  }
  return named ? [named] : present.map((value) => [value]);
}

function baseSplit(examples: Examples, target: Target, { split, folds, seed }: DesignOptions): ev.Split {
  const [people, labels] = [target.people, target.labels].map((all) => ev.pick(all, target.rows));
  if (split === "random") return ev.splitAtRandom(people, { folds, seed });
  if (split === "person" && target.kind === "person") {
    throw new InputError("An unseen person cannot be named. Leave out --split, to test on unseen recordings.");
  }
  if (target.kind !== "person" && (split ?? "person") === "person") {
    return ev.splitByPerson(people, { folds, seed, labels: target.kind === "class" ? labels : undefined });
  }
  const recordings = recordingsOf(examples, target);
  if (split === "time") {
    return ev.splitByTime(
      recordings,
      ev.pick(ev.cellsOf(ev.findColumn(examples.table, "start_ms")), target.rows).map(Number),
      { folds },
    );
  }
  const single = [...ev.positionsOf(people)]
    .filter(([, rows]) => new Set(ev.pick(recordings, rows)).size === 1)
    .map(([person]) => person);
  if (new Set(people).size - single.length < 2) {
    throw new InputError(
      "Testing on unseen recordings needs 2 or more people with 2 or more recordings each. " +
        "Add recordings, or use --split time, which is easier since a recording then serves on both sides.",
    );
  }
  if (single.length > 0)
    examples.notices.push(`Fitted but not tested, as they have one recording each: ${ev.listSome(single)}.`);
  return ev.splitByRecording(people, recordings, { folds, seed });
}

function recordingsOf({ recordings }: Examples, { rows }: Target): string[] {
  if (!recordings)
    throw new InputError("The table does not say which recording a row is from. Add a column named session.");
  return ev.pick(recordings, rows);
}

// People are enrolled from the recordings that have no held-out row.
function otherRecordings(examples: Examples, target: Target, held: boolean[]): ev.Split {
  const [recordings, people] = [recordingsOf(examples, target), ev.pick(target.people, target.rows)];
  const touched = new Set(recordings.filter((_, row) => held[row]));
  const train = ev.positionsWhere(recordings, (recording) => !touched.has(recording));
  const enrolled = new Set(ev.pick(people, train));
  return {
    by: "recording",
    leaky: false,
    folds: [{ train, test: ev.positionsWhere(people, (person, row) => held[row] && enrolled.has(person)) }],
  };
}
