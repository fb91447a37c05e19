import { Button, EventKind, type Recording } from "@dismouse/preprocess";

/** Collects the events of a decoded recording. Times never go back, and never pass `endMs`. */
export class EventWriter {
  readonly #columns = {
    t: [] as number[],
    x: [] as number[],
    y: [] as number[],
    event: [] as number[],
    button: [] as number[],
  };
  readonly #endMs: number;

  constructor(endMs: number) {
    this.#endMs = endMs;
  }

  write(timeMs: number, x: number, y: number, event: number = EventKind.move, button: number = Button.none): void {
    const columns = this.#columns;
    columns.t.push(Math.min(this.#endMs, Math.max(timeMs, columns.t.at(-1) ?? -Infinity)));
    columns.x.push(x);
    columns.y.push(y);
    columns.event.push(event);
    columns.button.push(button);
  }

  /** Writes a move, unless the cursor is there already. Positions are compared as tracks hold them, in float32. */
  moveTo(timeMs: number, x: number, y: number): void {
    const [lastX, lastY] = [this.#columns.x.at(-1) ?? NaN, this.#columns.y.at(-1) ?? NaN];
    if (Math.fround(lastX) !== Math.fround(x) || Math.fround(lastY) !== Math.fround(y)) this.write(timeMs, x, y);
  }

  /** The recording, with the source's ids and labels. A last move marks the end of a closing rest. */
  finish(source: Recording): Recording {
    const { t, x, y, event, button } = this.#columns;
    if (t[t.length - 1] < this.#endMs) this.write(this.#endMs, x[x.length - 1], y[y.length - 1]);
    const numbers = { t: Float64Array.from(t), x: Float64Array.from(x), y: Float64Array.from(y) };
    return { ...source, ...numbers, event: Uint8Array.from(event), button: Uint8Array.from(button) };
  }
}

/** A time to the microsecond, so that sums print without a tail of digits. */
export function tidyMs(timeMs: number): number {
  return Math.round(timeMs * 1000) / 1000;
}
