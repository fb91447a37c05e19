import { detached, keptText, labelText } from "../cells/text.ts";
import { Draft } from "../draft.ts";
import type { Cell } from "../sheets/sheet.ts";
import type { Reading } from "./layout.ts";
import type { LongColumns } from "./long-columns.ts";

// A label that changes this often is a measurement, and its intervals would outweigh the events many times over.
const MAX_LABEL_CHANGES = 1_000_000;

/** A draft, with what its last row held. */
export interface OpenDraft {
  draft: Draft;
  /** The label cells of its last row. */
  cells: Cell[];
  /** The button that its last row held, in a log with no event column. */
  held: number;
}

/** Sorts the rows of a long table into drafts, by their ids, and follows their labels. */
export class LongDrafts {
  readonly #reading: Reading;
  readonly #open = new Map<string, OpenDraft>();
  readonly #changes = new Map<string, number>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  get all(): Draft[] {
    return Array.from(this.#open.values(), ({ draft }) => draft);
  }

  /** Makes the function that gives a row's draft, with the row's labels set. */
  finder(header: string[], columns: LongColumns): (row: Cell[]) => OpenDraft {
    const { separator } = this.#reading.sheet;
    const isCsv = separator !== undefined;
    const keys = [...columns.user, ...columns.fullSession];
    const labels = columns.labels.filter(({ name }) => (this.#changes.get(name) ?? 0) <= MAX_LABEL_CHANGES);
    const byCells = new Map<string, OpenDraft>();
    let last: OpenDraft | undefined;
    let lastRow: Cell[] = [];

    const lookUp = (row: Cell[]): OpenDraft => {
      const texts = (some: number[]): string[] => some.map((column) => keptText(row[column], header[column], isCsv));
      const join = (some: number[]): string => texts(some).filter(Boolean).join("-");
      return this.#open.getOrInsertComputed(JSON.stringify(texts(keys)), () => ({
        draft: new Draft(join(columns.user), join(columns.session), join(columns.fullSession)),
        cells: [],
        held: 0,
      }));
    };

    return (row) => {
      let same = last !== undefined;
      for (let k = 0; same && k < keys.length; k++) same = row[keys[k]] === lastRow[keys[k]];
      if (!same || !last) {
        let key = "";
        for (const column of keys) key += `${String(row[column])}\0`;
        last = byCells.getOrInsertComputed(key, () => lookUp(row));
        lastRow = row;
      }
      for (let k = 0; k < labels.length; k++) {
        const { column, name } = labels[k];
        if (row[column] === last.cells[column]) continue;
        const changed = last.draft.label(name, labelText(row[column], name, separator));
        last.cells[column] = detached(row[column]);
        if (changed && this.#changesTooOften(name)) labels.splice(k--, 1);
      }
      return last;
    };
  }

  #changesTooOften(name: string): boolean {
    const changes = (this.#changes.get(name) ?? 0) + 1;
    this.#changes.set(name, changes);
    if (changes <= MAX_LABEL_CHANGES) return false;
    for (const { draft } of this.#open.values()) draft.labels.delete(name);
    this.#reading.report.warnings.push(
      `column ${name} is left out: it changes over a million times, so it is no label`,
    );
    return true;
  }
}
