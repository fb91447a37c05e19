import type { MouseConfiguration, Recording, Screen } from "../recording.ts";
import { asBoolean } from "./cells/text.ts";
import { plainName } from "./columns.ts";
import type { ReadOptions } from "./options.ts";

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

const positive = (text: string): number | undefined => {
  const value = Number(text.replace(/,(?=\d{3}$)/, "").replace(",", "."));
  return value > 0 && Number.isFinite(value) ? value : undefined;
};

/** The mouse settings that labels such as `dpi` and `sens` give. */
export function mouseInLabels(labels: Record<string, string>): MouseConfiguration {
  const found = Object.entries(labels).flatMap(([name, text]) => {
    const field = MOUSE_FIELDS.find((candidate) => MOUSE_COLUMNS[candidate].test(plainName(name)));
    const value = field === "acceleration" ? asBoolean(text) : positive(text);
    return field && value !== undefined ? [[field, value]] : [];
  });
  return Object.fromEntries(found) as MouseConfiguration;
}

/**
 * Moves the screen's columns and the writers' own `mouse_…` columns out of the labels and into their fields.
 * Columns such as `dpi` fill the field too, and stay labels, since analyses group by them.
 */
export function takeConfiguration(recording: Recording, options: ReadOptions): void {
  const screen = takeScreen(recording);
  if (options.screen ?? screen) recording.screen = options.screen ?? screen;
  const own = Object.entries(recording.labels).filter(([name]) =>
    MOUSE_FIELDS.some((field) => name === `mouse_${field}`),
  );
  const written = mouseInLabels(Object.fromEntries(own));
  recording.labels = without(
    recording.labels,
    Object.keys(written).map((field) => `mouse_${field}`),
  );
  const mouse = { ...options.mouse, ...mouseInLabels(recording.labels), ...recording.mouse, ...written };
  if (Object.keys(mouse).length > 0) recording.mouse = mouse;
}

// A window that is resized during a recording counts at its largest, which holds every position.
function takeScreen(recording: Recording): Screen | undefined {
  const { labels, intervals = {} } = recording;
  const names = [...Object.keys(labels), ...Object.keys(intervals)];
  for (const patterns of SCREEN_COLUMNS) {
    const columns = patterns.flatMap((pattern) => names.find((name) => pattern.test(plainName(name))) ?? []);
    const [width, height] = columns.map((name) =>
      (Object.hasOwn(labels, name) ? [labels[name]] : intervals[name].map(({ value }) => value)).reduce(
        (largest, text) => Math.max(largest, positive(text) ?? 0),
        0,
      ),
    );
    if (!(width > 0 && height > 0)) continue;
    recording.labels = without(labels, columns);
    recording.intervals = without(intervals, columns);
    if (Object.keys(recording.intervals).length === 0) delete recording.intervals;
    return { width, height };
  }
  return recording.screen;
}

/** A copy that lacks the given keys. */
export function without<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
