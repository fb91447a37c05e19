import { ecpiOf } from "@dismouse/features";
import { EventKind, labelAt, type Recording } from "@dismouse/preprocess";
import { least, mean, median, sum } from "d3-array";

/** A property of the hardware that goes together with a label, or with the person. */
export interface Confound {
  cause: "mouse configuration" | "polling rate";
  /** Absent where it goes with the person. */
  label?: string;
  /** Cramér's V over recordings: 0 for a balanced design, 1 where one tells the other. */
  strength: number;
}

// Logged rates wander, so they are compared by the nearest of these.
const RATE_BANDS = [10, 20, 30, 60, 125, 250, 500, 1000];
const MIN_INTERVALS = 5;
const CONFOUNDED = 0.4;

/** A recording's mouse configuration in words, or "" if nothing is known of it. */
export function configurationOf(recording: Recording): string {
  const { cpi, sensitivity, acceleration } = recording.mouse ?? {};
  const ecpi = ecpiOf(recording);
  const parts = [
    ecpi !== undefined && `eCPI ${ecpi}`,
    cpi !== undefined && `CPI ${cpi}`,
    sensitivity !== undefined && `sensitivity ${sensitivity}`,
    acceleration !== undefined && `acceleration ${acceleration ? "on" : "off"}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Events a second while the cursor moves, from the usual interval. NaN with too few moves to tell. */
export function pollingRateOf({ t, event }: Recording): number {
  const intervals: number[] = [];
  for (let i = 1; i < t.length; i++) {
    if (event[i] === EventKind.move && event[i - 1] === EventKind.move && t[i] > t[i - 1])
      intervals.push(t[i] - t[i - 1]);
  }
  if (intervals.length < MIN_INTERVALS) return NaN;
  // A 60 Hz clock in whole milliseconds writes 16 and 17, whose mean is right where their median is not.
  const usual = median(intervals) ?? NaN;
  return 1000 / (mean(intervals.filter((interval) => Math.abs(interval - usual) <= usual / 4)) ?? usual);
}

/** Names each recording's band of polling rates by the band's median rate, or "" if its rate is unknown. */
export function pollingBands(recordings: readonly Recording[]): string[] {
  const rates = recordings.map(pollingRateOf);
  const bandOf = (rate: number): number | undefined => least(RATE_BANDS, (band) => Math.abs(Math.log(rate / band)));
  const bands = Map.groupBy(rates.filter(Number.isFinite), bandOf);
  const names = new Map([...bands].map(([band, own]) => [band, `${Math.round(median(own) ?? NaN)} Hz`]));
  return rates.map((rate) => names.get(bandOf(rate)) ?? "");
}

/** The values that a label takes in one recording. */
export function valuesOf(recording: Recording, label: string): string[] {
  const values = new Map(Object.entries(recording.intervals ?? {})).get(label)?.map(({ value }) => value) ?? [
    labelAt(recording, label, recording.t[0]),
  ];
  return [...new Set(values)].filter((value) => value !== undefined).filter(Boolean);
}

/** Finds where the mouse's configuration or polling rate could pass for one of the labels, or for the person. */
export function findConfounds(recordings: readonly Recording[], labels: readonly string[]): Confound[] {
  const causes = [
    ["mouse configuration", recordings.map(configurationOf)],
    ["polling rate", pollingBands(recordings)],
  ] as const;
  return causes
    .flatMap(([cause, hardware]) =>
      [...labels, undefined].map((label) => {
        const pairs = recordings.flatMap((recording, i) =>
          hardware[i] === ""
            ? []
            : (label === undefined ? [recording.user] : valuesOf(recording, label)).map((value) => [
                hardware[i],
                value,
              ]),
        );
        return { cause, label, strength: cramersV(pairs) };
      }),
    )
    .filter(({ strength }) => strength >= CONFOUNDED);
}

function cramersV(pairs: readonly string[][]): number {
  const [rows, columns] = [0, 1].map((side) => Map.groupBy(pairs, (pair) => pair[side]));
  const smaller = Math.min(rows.size, columns.size);
  if (smaller < 2) return 0;
  const overlap = sum(rows.values(), (row) =>
    sum(
      Map.groupBy(row, (pair) => pair[1]),
      ([value, cell]) => cell.length ** 2 / (row.length * (columns.get(value)?.length ?? NaN)),
    ),
  );
  return Math.sqrt(Math.max(0, overlap - 1) / (smaller - 1));
}
