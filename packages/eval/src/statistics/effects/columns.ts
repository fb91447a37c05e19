import { compareNatural, InputError, someOf, type Column, type Table } from "@dismouse/preprocess";

/** One `COL=VALUE` or `COL!=VALUE`. */
export interface Condition {
  column: string;
  value: string;
  equal: boolean;
}

/** Up to a dozen items, and how many more there are. */
export function listSome(items: readonly string[]): string {
  return someOf(items, 12);
}

/** The column of that name or, failing that, the one that differs from it only in letter case. */
export function findColumn(table: Table, name: string): Column {
  const column =
    table.find((other) => other.name === name) ??
    table.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (column) return column;
  throw new InputError(`There is no column "${name}". Use one of: ${table.map((other) => other.name).join(", ")}.`);
}

/** A column as text. */
export function cellsOf({ values }: Column): string[] {
  return Array.from<string | number, string>(values, (value) => (Number.isNaN(value) ? "" : String(value)));
}

/** A column as levels. Spreadsheets and pandas write 2400 as 2400.0 or 2400,0, while 007 and 7 are different ids. */
export function levelsOf(column: Column): string[] {
  return cellsOf(column).map(plainLevel);
}

/** Numbers by value, anything else as people sort it. */
export function compareLevels(a: string, b: string): number {
  return Number(a) - Number(b) || compareNatural(a, b);
}

/** Reads `COL=VALUE` or `COL!=VALUE`. */
export function parseCondition(text: string): Condition {
  const match = /^(.+?)(!=|==?)(.*)$/s.exec(text);
  if (!match) throw new InputError(`"${text}" is not a condition. Write COL=VALUE or COL!=VALUE.`);
  return { column: match[1].trim(), value: match[3].trim(), equal: match[2] !== "!=" };
}

/** The rows that meet every `COL=VALUE` and `COL!=VALUE`. Several `=` on one column keep any of their values. */
export function rowsWhere(table: Table, conditions: readonly string[]): number[] {
  let rows = Array.from({ length: table[0]?.values.length ?? 0 }, (_, row) => row);
  for (const [column, group] of Map.groupBy(conditions.map(parseCondition), (c) => findColumn(table, c.column))) {
    const cells = levelsOf(column);
    const valuesWith = (equal: boolean): string[] =>
      group.filter((c) => c.equal === equal).map((c) => plainLevel(c.value));
    const [wanted, unwanted] = [valuesWith(true), valuesWith(false)];
    const absent = wanted.find((value) => !cells.includes(value));
    if (absent !== undefined) {
      const present = listSome([...new Set(cells)].sort(compareLevels));
      throw new InputError(`No row has ${column.name}=${absent}. Use one of its values: ${present}.`);
    }
    rows = rows.filter((row) => (wanted.length === 0 || wanted.includes(cells[row])) && !unwanted.includes(cells[row]));
  }
  if (rows.length === 0 && conditions.length > 0) {
    throw new InputError(`No row meets all of ${conditions.join(", ")}. Leave out a condition.`);
  }
  return rows;
}

/** The `COL!=VALUE` whose value no row has. */
export function idleConditions(table: Table, conditions: readonly string[]): string[] {
  return conditions.filter((text) => {
    const { column, value, equal } = parseCondition(text);
    return !equal && value !== "" && !levelsOf(findColumn(table, column)).includes(plainLevel(value));
  });
}

// 1,600 may be either kind of comma, and stays as it is.
function plainLevel(cell: string): string {
  return cell.replace(/^(-?\d+)[.,]0+$/, "$1").replace(/^(?![1-9]\d{0,2},\d{3}$)(-?\d+),(\d+)$/, "$1.$2");
}

// Numbers that name a row, place it in time or describe its person or set-up. Testing them would report the design.
const NOT_A_METRIC =
  /^(|.*[ _.](id|nr)|id|user|subject|participant|session|trial|count_trial|age|start_ms|padded|(mouse_)?(e?[cd]pi|sens|sensitivity)|screen_(width|height))$/i;

/** The columns to test, and the names of those that hold numbers but are no measurements. */
export function chooseMetrics(
  table: Table,
  design: readonly Column[],
  named: readonly string[],
): { metrics: Column[]; skipped: string[] } {
  if (named.length > 0)
    return { metrics: [...new Set(named.map((name) => findColumn(table, name)))].map(asNumbers), skipped: [] };
  const [metrics, skipped]: [Column[], string[]] = [[], []];
  for (const column of table.filter((other) => !design.includes(other))) {
    if (ArrayBuffer.isView(column.values)) {
      if (NOT_A_METRIC.test(column.name)) skipped.push(column.name);
      else metrics.push(column);
    } else if (!NOT_A_METRIC.test(column.name)) {
      const { values, bad } = parse(column);
      if (values.filter(Number.isFinite).length <= bad.length) continue;
      // A slip in a cell or two must not hide a metric. With more text than that, the column is a label.
      if (bad.length > 0 && bad.length <= Math.max(2, values.length / 100)) throw badCell(column, bad[0]);
      skipped.push(column.name);
    }
  }
  if (metrics.length === 0) throw new InputError("The table has no column of numbers to test. Name one with --metric.");
  return { metrics, skipped };
}

function asNumbers(column: Column): Column {
  if (ArrayBuffer.isView(column.values)) return column;
  const { values, bad } = parse(column);
  if (bad.length > 0) throw badCell(column, bad[0]);
  return { name: column.name, values };
}

function parse(column: Column): { values: Float64Array; bad: number[] } {
  const cells = cellsOf(column).map((cell) => (/^(|NA|N\/A|NaN|null)$/i.test(cell) ? "" : cell));
  const values = Float64Array.from(cells, (cell) => (cell === "" ? NaN : Number(cell.replace(",", "."))));
  return { values, bad: [...cells.keys()].filter((row) => cells[row] !== "" && Number.isNaN(values[row])) };
}

function badCell({ name, values }: Column, row: number): InputError {
  return new InputError(
    `Row ${row + 2}, counting the header: "${values[row]}" in column ${name} is not a number. ` +
      "Fix or empty the cell, or name other columns to test with --metric.",
  );
}
