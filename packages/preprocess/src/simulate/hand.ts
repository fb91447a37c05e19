import type { Random } from "../random.ts";
import { Button, EventKind, type Recording, type Screen } from "../recording.ts";
import type { Habits } from "./habits.ts";

/** A place on the screen, in pixels. */
export type Point = readonly [x: number, y: number];

interface Stroke {
  startMs: number;
  durationMs: number;
  dx: number;
  dy: number;
  /** How far its middle lies to the side, as a share of its length. */
  bow: number;
}

// Everyone's mouse is polled alike, so that only their movement tells people apart.
const POLL_MS = 1000 / 60;
const MAX_CORRECTIONS = 4;

/** A hand that plans its movements as overlapping strokes, each with a log-normal speed profile (Plamondon 1995). */
export class Hand {
  nowMs = 0;
  readonly #habits: Habits;
  readonly #random: Random;
  readonly #start: Point;
  #at: Point;
  readonly #strokes: Stroke[] = [];
  readonly #actions: { ms: number; event: number }[] = [];

  constructor(habits: Habits, random: Random, start: Point) {
    this.#habits = habits;
    this.#random = random;
    this.#at = this.#start = start;
  }

  /** Reaches for a target, and corrects until the cursor is on it. `effort` above 1 is slower. */
  moveTo([x, y]: Point, targetWidth: number, effort = 1): void {
    const { msPerBit, reach, scatter, overlap } = this.#habits;
    let endMs = this.nowMs;
    for (let stroke = 0; stroke <= MAX_CORRECTIONS; stroke++) {
      const [dx, dy] = [x - this.#at[0], y - this.#at[1]];
      const distance = Math.hypot(dx, dy);
      if (distance < targetWidth / 3) break;
      const along = (stroke === 0 ? reach : (1 + reach) / 2) + scatter * this.#random.normal();
      const across = 0.6 * scatter * this.#random.normal();
      const durationMs = this.#vary(effort * (110 + msPerBit * Math.log2(1 + distance / 30)), 0.12);
      this.#stroke(along * dx - across * dy, along * dy + across * dx, durationMs);
      endMs = Math.max(endMs, this.nowMs + durationMs);
      this.nowMs += this.#vary(overlap * durationMs, 0.08);
    }
    this.nowMs = endMs;
  }

  /** Rests for about `length` of this person's usual pauses. */
  pause(length = 1): void {
    const restMs = this.#vary(length * this.#habits.pauseMs, 0.5);
    if (restMs > 200 && this.#random.uniform() < this.#habits.fidget) {
      this.#stroke(6 * this.#random.normal(), 6 * this.#random.normal(), Math.min(restMs, 350));
    }
    this.nowMs += restMs;
  }

  press(): void {
    this.#act(EventKind.down, this.#habits.dwellMs);
  }

  release(): void {
    this.#act(EventKind.up, this.#habits.holdMs);
  }

  click(): void {
    this.press();
    this.release();
  }

  scroll(notches: number): void {
    for (let notch = 0; notch < notches; notch++) this.#act(EventKind.scroll, 50);
  }

  /** The events up to `untilMs`, as a logger that writes only on movement would see them. */
  log(untilMs: number, { width, height }: Screen): Pick<Recording, "t" | "x" | "y" | "event" | "button"> {
    const [t, x, y, event]: number[][] = [[], [], [], []];
    const { tremorPixels, tremorHz, skew } = this.#habits;
    const settled = [...this.#start];
    let [strokeIndex, actionIndex, phase] = [0, 0, 0];
    const write = (ms: number, px: number, py: number, kind: number): void => {
      t.push(Math.round(ms));
      x.push(px);
      y.push(py);
      event.push(kind);
    };
    for (let poll = 0, ms = 0; ms <= untilMs; ms = ++poll * POLL_MS) {
      for (; this.#actions[actionIndex]?.ms < ms; actionIndex++) {
        write(this.#actions[actionIndex].ms, x[x.length - 1], y[y.length - 1], this.#actions[actionIndex].event);
      }
      let [px, py, activity] = [settled[0], settled[1], 0];
      for (let i = strokeIndex; this.#strokes[i]?.startMs < ms; i++) {
        const { startMs, durationMs, dx, dy, bow } = this.#strokes[i];
        const done = progress((ms - startMs) / durationMs, skew);
        const aside = 4 * bow * done * (1 - done);
        px += done * dx - aside * dy;
        py += done * dy + aside * dx;
        activity = Math.max(activity, Math.sqrt(4 * done * (1 - done)));
        if (done < 1 || i > strokeIndex) continue;
        [settled[0], settled[1]] = [settled[0] + dx, settled[1] + dy];
        strokeIndex++;
      }
      phase += (2 * Math.PI * tremorHz * POLL_MS) / 1000 + 0.3 * this.#random.normal();
      const shake = (wave: number): number => activity * tremorPixels * (2 * wave + 0.5 * this.#random.normal());
      px = Math.max(0, Math.min(width - 1, Math.round(px + shake(Math.sin(phase)))));
      py = Math.max(0, Math.min(height - 1, Math.round(py + shake(Math.cos(phase)))));
      if (px !== x.at(-1) || py !== y.at(-1)) write(ms, px, py, EventKind.move);
    }
    const button = Uint8Array.from(event, (kind) =>
      kind === EventKind.down || kind === EventKind.up ? Button.left : Button.none,
    );
    return {
      t: Float64Array.from(t),
      x: Float64Array.from(x),
      y: Float64Array.from(y),
      event: Uint8Array.from(event),
      button,
    };
  }

  #stroke(dx: number, dy: number, durationMs: number): void {
    // A hand that pivots at the wrist bows its strokes to the same side of the screen, in either direction.
    const turn = (this.#habits.curvature + 0.12 * this.#random.normal()) * (dx < 0 ? -1 : 1);
    this.#strokes.push({ startMs: this.nowMs, durationMs, dx, dy, bow: turn / 6 });
    this.#at = [this.#at[0] + dx, this.#at[1] + dy];
  }

  #act(event: number, afterMs: number): void {
    this.nowMs += this.#vary(afterMs, 0.18);
    this.#actions.push({ ms: this.nowMs, event });
  }

  #vary(usual: number, spread: number): number {
    return usual * Math.exp(spread * this.#random.normal());
  }
}

/** The share of a stroke that is done after a share of its time: a log-normal's area from -3σ to 3σ. */
function progress(time: number, sigma: number): number {
  if (time >= 1) return 1;
  const z = Math.log(Math.exp(-3 * sigma) + time * 2 * Math.sinh(3 * sigma)) / sigma;
  // The logistic curve stands in for the normal one, to which it is close.
  return 0.5 + Math.tanh(0.85 * z) / (2 * Math.tanh(0.85 * 3));
}
