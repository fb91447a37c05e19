import { BadRow, quote } from "../report.ts";
import { Timestamp, type Cell } from "../sheets/sheet.ts";
import { numberReader, type NumberReader } from "./numbers.ts";
import { asText, isMissing } from "./text.ts";

const DATE = String.raw`(?:(\d{4})[-/](\d\d?)[-/](\d\d?)|(\d\d?)[-./ ](\d\d?|[a-z]{3,9})[-./ ](\d{4}),?)`;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const STAMP = new RegExp(
  String.raw`^(?:${DATE}[T\s]+)?(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([AP]M)?\s*(?:Z|UTC|GMT)?(?:([-+])(\d\d):?(\d\d)?)?$`,
  "i",
);

/** Reads one file's time column, whether it holds numbers or dates. */
export class Clock {
  /** Whether the cells are dates, which are read as milliseconds. */
  readonly dates: boolean;
  /** Ticks taken off every value. A double cannot tell apart neighbouring counts above 2^53. */
  base = 0n;
  readonly #column: string;
  readonly #number: NumberReader;
  /** In dates that end with the year. Undefined if the first rows do not show it. */
  readonly #dayFirst?: boolean;

  constructor(column: string, sample: Cell[], separator?: string) {
    const first = sample.find((cell) => !isMissing(cell));
    this.dates = first instanceof Timestamp || /\d:\d/.test(asText(first));
    this.#column = column;
    this.#number = numberReader(column, sample, { separator });
    const [, a, mark, b] = /^(\d\d?)([-./ ])(\w+)/.exec(this.dates ? asText(first) : "") ?? [];
    if (Number(b) > 12) this.#dayFirst = false;
    else if (Number(a) > 12 || mark === "." || !/\d/.test(b) || Number(a) === Number(b)) this.#dayFirst = true;
    const digits = /^\d{16,}/.exec(asText(first))?.[0];
    if (digits && BigInt(digits) >= 2n ** 52n) this.base = (BigInt(digits) / 1_000_000n) * 1_000_000n;
  }

  /** The time in the file's own unit, less {@link base}. NaN if the cell is empty. */
  read(cell: Cell): number {
    if (this.dates) return cell instanceof Timestamp ? cell.ms : this.#date(asText(cell));
    if (this.base === 0n) return this.#number(cell);
    const [, whole, fraction = ""] = /^(\d+)(\.\d*)?$/.exec(asText(cell)) ?? [];
    return whole ? Number(BigInt(whole) - this.base) + Number(`0${fraction}`) : this.#number(cell) - Number(this.base);
  }

  // A date with no zone is read as UTC: the machine's own zone would put jumps of an hour into the log.
  #date(text: string): number {
    const match = STAMP.exec(text);
    if (!match && isMissing(text)) return NaN;
    const [, y1, m1, d1, d2, m2, y2, h, minute, second = "0", half, sign, zoneHours = 0, zoneMinutes = 0] = match ?? [];
    if (y2 && this.#dayFirst === undefined) {
      throw new BadRow(
        `${quote(text)} in column ${this.#column} could have the day or the month first; write it as 2024-01-31`,
      );
    }
    const named = m2 && !/\d/.test(m2) ? MONTHS.indexOf(m2.slice(0, 3).toLowerCase()) + 1 : m2;
    const [lateDay, lateMonth] = this.#dayFirst ? [d2, named] : [named, d2];
    const [year, month, day] = [y1 ?? y2 ?? 1970, m1 ?? lateMonth ?? 1, d1 ?? lateDay ?? 1].map(Number);
    const hour = half ? (Number(h) % 12) + (/p/i.test(half) ? 12 : 0) : Number(h);
    if (!match || month < 1 || month > 12 || day > 31 || hour > 24 || Number(minute) > 59) {
      throw new BadRow(`${quote(text)} in column ${this.#column} is not a date like 2024-01-31T09:30:00.250`);
    }
    const zone = (sign === "-" ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
    const withinMinute = Math.round(Number(second.replace(",", ".")) * 1e6) / 1000;
    return Date.UTC(year, month - 1, day, hour, Number(minute) - zone) + withinMinute;
  }
}
