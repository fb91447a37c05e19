import type { Matrix } from "@dismouse/preprocess";

/** A row an item. Whatever is not a finite number becomes NaN, which tables write as an empty cell. */
export function metricRows<Item, Name extends string>(
  items: readonly Item[],
  names: readonly Name[],
  measure: (item: Item) => Record<Name, number>,
): Matrix<Float64Array> {
  const values = new Float64Array(items.length * names.length);
  items.forEach((item, row) => {
    const metrics = measure(item);
    names.forEach((name, column) => {
      // Adding 0 turns −0 into 0.
      values[row * names.length + column] = Number.isFinite(metrics[name]) ? metrics[name] + 0 : NaN;
    });
  });
  return { rows: items.length, columns: names.length, values };
}
