import { InputError, type Column, type Table } from "@dismouse/preprocess";
import { cellsOf, findColumn } from "./columns.ts";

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
    `Row ${row + 1} under the header: "${values[row]}" in column ${name} is not a number. ` +
      "Fix or empty the cell, or name other columns to test with --metric.",
  );
}
