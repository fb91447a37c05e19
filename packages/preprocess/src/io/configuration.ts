import type { MouseConfiguration, Recording, Screen } from "../recording.ts";
import { numberReader } from "./cells/numbers.ts";
import { asBoolean } from "./cells/text.ts";
import { plainName } from "./columns.ts";
import type { ReadOptions } from "./options.ts";
import { BadRow } from "./report.ts";

const SCREEN_COLUMNS = [
  [/^screenw(idth)?$/, /^screenh(eight)?$/],
  [/^resolutionx$/, /^resolutiony$/],
  [/^(viewport|window|inner)width$/, /^(viewport|window|inner)height$/],
];

const MOUSE_COLUMNS = {
  cpi: /^(mouse)?[cd]pi$/,
  sensitivity: /^(mouse)?(sens|sensitivity)$/,
  ecpi: /^(mouse)?e[cd]pi$/,
  acceleration: /^(mouse|pointer)?accel(eration)?$/,
};

/** The settings of a mouse, in the order in which they are written. */
export const MOUSE_FIELDS = Object.keys(MOUSE_COLUMNS) as (keyof MouseConfiguration)[];

function positive(text: string, pixels = true): number | undefined {
  try {
    const value = numberReader("", [text], { separator: ";", pixels })(text);
    return value > 0 ? value : undefined;
  } catch (error) {
    if (error instanceof BadRow) return undefined;
    throw error;
  }
}

/** The mouse settings that labels such as `dpi` and `sens` give. */
export function mouseInLabels(labels: Record<string, string>): MouseConfiguration {
  const found = Object.entries(labels).flatMap(([name, text]) => {
    const field = MOUSE_FIELDS.find((candidate) => MOUSE_COLUMNS[candidate].test(plainName(name)));
    const value = field === "acceleration" ? asBoolean(text) : positive(text, field !== "sensitivity");
    return field && value !== undefined ? [[field, value]] : [];
  });
  return Object.fromEntries(found) as MouseConfiguration;
}

function screenColumns(labels: Record<string, string>): string[] | undefined {
  const names = Object.keys(labels);
  return SCREEN_COLUMNS.map((patterns) =>
    patterns.flatMap((pattern) => names.find((name) => pattern.test(plainName(name))) ?? []),
  ).find((pair) => pair.length === 2 && pair.every((name) => positive(labels[name])));
}

/** The screen that labels such as `screen_width` and `screen_height` give. */
export function screenInLabels(labels: Record<string, string>): Screen | undefined {
  const [width, height] = screenColumns(labels)?.map((name) => positive(labels[name])) ?? [];
  return width && height ? { width, height } : undefined;
}

/**
 * Moves the screen's columns and the writers' own `mouse_…` columns out of the labels and into their fields.
 * Columns such as `dpi` fill the field too, and stay labels, since analyses group by them.
 */
export function takeConfiguration(recording: Recording, options: ReadOptions): void {
  const changing = Object.entries(recording.intervals ?? {});
  // A window that is resized during a recording counts at its largest, which holds every position.
  const largest = changing
    .filter(([name]) => SCREEN_COLUMNS.flat().some((pattern) => pattern.test(plainName(name))))
    .map(
      ([name, all]) =>
        [name, String(all.reduce((most, { value }) => Math.max(most, positive(value) ?? 0), 0))] as const,
    );
  const sizes = { ...recording.labels, ...Object.fromEntries(largest) };
  const screen = options.screen ?? screenInLabels(sizes) ?? recording.screen;
  if (screen) recording.screen = { ...screen };

  const steady = changing.filter(([, all]) => all.every(({ value }) => value === all[0].value));
  const logged = mouseInLabels({
    ...Object.fromEntries(steady.map(([name, [first]]) => [name, first.value])),
    ...recording.labels,
  });
  const own = MOUSE_FIELDS.filter((field) => field in logged).map((field) => `mouse_${field}`);
  const written = mouseInLabels(
    Object.fromEntries(own.flatMap((name) => (name in recording.labels ? [[name, recording.labels[name]]] : []))),
  );
  const given = Object.entries(options.mouse ?? {}).filter(
    ([field, value]) => value !== undefined && !(field in logged),
  );
  const mouse = { ...Object.fromEntries(given), ...logged, ...written };
  if (Object.keys(mouse).length > 0) recording.mouse = mouse;

  const moved = [...(screenColumns(sizes) ?? []), ...own];
  recording.labels = {
    ...without(recording.labels, moved),
    ...Object.fromEntries(given.map(([field, value]) => [field, String(value)])),
  };
  recording.intervals = without(recording.intervals ?? {}, moved);
  if (Object.keys(recording.intervals).length === 0) delete recording.intervals;
}

/** A copy that lacks the given keys. */
export function without<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
