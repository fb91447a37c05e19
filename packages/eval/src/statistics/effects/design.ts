import { InputError, type Column } from "@dismouse/preprocess";
import { cellsOf, compareLevels, levelsOf, listSome } from "./columns.ts";

/** Which rows make up each value that is tested. */
export interface Layout {
  paired: boolean;
  levels: string[];
  /** `cells[level][unit]` lists the rows to average. In a paired design, unit `i` is the same block at every level. */
  cells: number[][][];
  people: number;
  notices: string[];
}

/** The columns that say who, under what, and in which round. */
export interface DesignColumns {
  subject: Column;
  factors: Column[];
  repeats: Column[];
}

/** Reads the design from the rows: paired if people met every level, unpaired if they met one. */
export function layOut(selected: readonly number[], columns: DesignColumns): Layout {
  const person = cellsOf(columns.subject);
  const factors = columns.factors.map(levelsOf);
  const factorName = columns.factors.map(({ name }) => name).join(" × ");
  const rows = selected.filter((row) => person[row] !== "" && factors.every((cells) => cells[row] !== ""));
  const blank = selected.length - rows.length;
  const notices =
    blank > 0 ? [`Left out ${blank} of the rows, with no ${columns.subject.name} or no ${factorName}.`] : [];

  const level = person.map((_, row) => factors.map((cells) => cells[row]).join(" × "));
  const levels = [...new Set(rows.map((row) => level[row]))].sort(compareLevels);
  if (levels.length < 2) {
    const has = levels.length === 0 ? "no value" : `only the value ${levels[0]}`;
    throw new InputError(
      `${factorName} has ${has} in these rows, so there is nothing to compare. Use a factor with two or more.`,
    );
  }
  const levelsMet = (group: number[]): number => new Set(group.map((row) => level[row])).size;
  const people = [...Map.groupBy(rows, (row) => person[row]).values()];
  const atOneLevel = people.filter((group) => levelsMet(group) === 1);
  const atEveryLevel = people.filter((group) => levelsMet(group) === levels.length);
  const paired = atEveryLevel.length >= atOneLevel.length || levelsMet(atOneLevel.flat()) < levels.length;

  const rounds = columns.repeats.map(levelsOf);
  const blockOf = (row: number): string => JSON.stringify([person[row], ...rounds.map((cells) => cells[row])]);
  const nameOf = ([row]: number[]): string =>
    person[row] + (paired ? rounds.map((cells, i) => ` (${columns.repeats[i].name} ${cells[row]})`).join("") : "");
  const groups = paired ? [...Map.groupBy(rows, blockOf).values()] : people;
  const fits = (group: number[]): boolean => levelsMet(group) === (paired ? levels.length : 1);
  const [kept, dropped] = [groups.filter(fits), groups.filter((group) => !fits(group))];
  if (dropped.length > 0) {
    const why = paired
      ? `incomplete, lacking a level of ${factorName}`
      : `at several levels of ${factorName}, where most are at one`;
    notices.push(
      `Left out ${dropped.length} of ${groups.length} as ${why}: ${columns.subject.name} ${listSome(dropped.map(nameOf))}.`,
    );
  }
  // With rounds and no blocks to put them in, the paper counts every row.
  const units = !paired && rounds.length > 0 ? kept.flat().map((row) => [row]) : kept;
  const byLevel = units.map((unit) => Map.groupBy(unit, (row) => level[row]));
  const cells = levels.map((name) => byLevel.map((unit) => unit.get(name)).filter((cell) => cell !== undefined));
  // An unpaired design must stand on most of the people, or it would rest on those who dropped out.
  const representative = paired || 2 * kept.length > people.length;
  if (!representative || cells.some(({ length }) => length === 0) || units.length <= (paired ? 1 : levels.length)) {
    throw new InputError(
      `${factorName} has ${levels.length} levels (${listSome(levels)}). Of ${people.length} values of ` +
        `${columns.subject.name}, ${atEveryLevel.length} have every level and ${atOneLevel.length} have one, ` +
        `which leaves too few to test. Pick levels with --where, or check --subject${rounds.length > 0 ? " and --repeat" : ""}.`,
    );
  }
  return { paired, levels, cells, people: new Set(kept.map(([row]) => person[row])).size, notices };
}
