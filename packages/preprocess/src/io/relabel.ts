import type { Recording } from "../recording.ts";
import type { ReadOptions } from "./options.ts";

/** Applies a data-set file's new names and values to a recording's labels. */
export function relabel(recording: Recording, { rename, recode }: ReadOptions): void {
  if (!rename && !recode) return;
  const names = new Map(Object.entries(rename ?? {}));
  const codes = new Map(Object.entries(recode ?? {}).map(([name, values]) => [name, new Map(Object.entries(values))]));
  const change = <Value>(
    record: Record<string, Value>,
    map: (value: Value, code: (text: string) => string) => Value,
  ): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(record).map(([old, value]) => {
        const name = names.get(old) ?? old;
        return [name, map(value, (text) => codes.get(name)?.get(text) ?? text)];
      }),
    );
  recording.labels = change(recording.labels, (value, code) => code(value));
  recording.intervals &&= change(recording.intervals, (all, code) =>
    all.map((one) => ({ ...one, value: code(one.value) })),
  );
}
