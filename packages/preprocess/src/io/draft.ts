import type { Screen } from "../recording.ts";

/** The values that a label takes, each with the first event that has it. */
export interface LabelRuns {
  from: number[];
  values: string[];
}

/** The events of one recording, in the file's order and unit of time. A position that is not known is NaN. */
export class Draft {
  length = 0;
  t = new Float64Array(64);
  x = new Float64Array(64);
  y = new Float64Array(64);
  event = new Uint8Array(64);
  button = new Uint8Array(64);
  /** Empty if the file names nobody. */
  user: string;
  /** Empty if the file names no session. */
  session: string;
  /** A longer name, for when `session` does not tell this recording from the person's others. */
  fullSession: string;
  readonly labels = new Map<string, LabelRuns>();
  screen?: Screen;

  constructor(user: string, session: string, fullSession = session) {
    this.user = user;
    this.session = session;
    this.fullSession = fullSession;
  }

  push(t: number, x: number, y: number, event: number, button: number): void {
    const i = this.length++;
    if (i === this.t.length) this.#resize(i < 1 << 20 ? 4 * i : Math.ceil(1.25 * i));
    this.t[i] = t;
    this.x[i] = x;
    this.y[i] = y;
    this.event[i] = event;
    this.button[i] = button;
  }

  /** Gives a label its value from the next event on. Returns whether that changed it. */
  label(name: string, value: string): boolean {
    const runs = this.labels.getOrInsertComputed(name, () => ({ from: [], values: [] }));
    if ((runs.values.at(-1) ?? "") === value) return false;
    runs.from.push(this.length);
    runs.values.push(value);
    return true;
  }

  /** Frees the room that was kept for more events. */
  trim(): void {
    if (this.length < this.t.length) this.#resize(this.length);
  }

  // A transfer frees the old column at once, where a copy would wait for the garbage collector.
  #resize(capacity: number): void {
    this.t = new Float64Array(this.t.buffer.transferToFixedLength(8 * capacity));
    this.x = new Float64Array(this.x.buffer.transferToFixedLength(8 * capacity));
    this.y = new Float64Array(this.y.buffer.transferToFixedLength(8 * capacity));
    this.event = new Uint8Array(this.event.buffer.transferToFixedLength(capacity));
    this.button = new Uint8Array(this.button.buffer.transferToFixedLength(capacity));
  }
}
