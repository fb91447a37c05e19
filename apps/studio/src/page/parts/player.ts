import type { Bounds, Recording } from "@dismouse/preprocess";
import { max } from "d3-array";
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { DOT_MS, durationOf, eventAt, frameOf, pointOf, stepsOf, traceOf } from "./trace.ts";

export interface Lane {
  title: string;
  note?: string;
  /** Absent while it is being made. */
  recording?: Recording;
  generated?: boolean;
}

// A long recording is drawn a page at a time.
const PAGE_MS = 30_000;
const TRAIL_MS = 600;

/** Replays recordings side by side, on one scale and at their real speed. */
class Player extends LitElement {
  static override properties = { lanes: { attribute: false }, nowMs: { state: true }, startedAt: { state: true } };

  declare lanes: Lane[];
  declare nowMs: number;
  /** While it plays, the page's time at which the recordings began. */
  declare startedAt: number | undefined;
  #recordings: Recording[] = [];
  #frame: Bounds = { left: 0, top: 0, width: 1, height: 1 };

  get #lengthMs(): number {
    return Math.ceil((max(this.#recordings, durationOf) ?? 0) / 100) * 100;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("lanes")) return;
    const recordings = this.lanes.flatMap(({ recording }) => recording ?? []);
    if (recordings.length === this.#recordings.length && recordings.every((one, i) => one === this.#recordings[i]))
      return;
    if (recordings[0] !== this.#recordings[0]) [this.nowMs, this.startedAt] = [0, undefined];
    [this.#recordings, this.#frame] = [recordings, frameOf(recordings)];
  }

  readonly #toggle = (): void => {
    const startedAt = performance.now() - (this.nowMs < this.#lengthMs ? this.nowMs : 0);
    this.startedAt = this.startedAt === undefined ? startedAt : undefined;
    const tick = (): void => {
      if (this.startedAt !== startedAt) return;
      this.nowMs = Math.min(performance.now() - startedAt, this.#lengthMs);
      if (this.nowMs < this.#lengthMs && this.checkVisibility()) requestAnimationFrame(tick);
      else this.startedAt = undefined;
    };
    tick();
  };

  readonly #seek = ({ target }: Event): void => {
    [this.nowMs, this.startedAt] = [(target as HTMLInputElement).valueAsNumber, undefined];
  };

  protected override render(): TemplateResult {
    const seconds = (ms: number): string => (ms / 1000).toFixed(1);
    const time = `${seconds(this.nowMs)} of ${seconds(this.#lengthMs)} s`;
    return html`<div class="lanes">${this.lanes.map((lane) => this.#lane(lane))}</div>
      <div class="transport">
        <button class="primary" @click=${this.#toggle}>${this.startedAt === undefined ? "Play" : "Pause"}</button>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext=${time}
          max=${this.#lengthMs}
          step="100"
          .value=${live(String(this.nowMs))}
          @input=${this.#seek}
        />
        <span class="time">${time}</span>
      </div>`;
  }

  #lane({ title, note, recording, generated }: Lane): TemplateResult {
    const { left, top, width, height } = this.#frame;
    const fromMs = PAGE_MS * Math.floor(Math.max(0, this.nowMs - 1) / PAGE_MS);
    const toMs = Math.max(fromMs + DOT_MS, Math.min(fromMs + PAGE_MS, this.#lengthMs));
    const onPage = (draw: (one: Recording, fromMs: number, toMs: number) => TemplateResult): unknown =>
      recording ? guard([this.#recordings, fromMs, toMs], () => draw(recording, fromMs, toMs)) : nothing;
    const frames = (toMs - fromMs) / DOT_MS;
    return html`<figure class="lane ${generated ? "generated" : ""}" aria-label=${title}>
      <figcaption><strong>${title}</strong> <span>${note}</span></figcaption>
      <svg class="stage" role="img" aria-label="The cursor's path" viewBox="${left} ${top} ${width} ${height}">
        ${onPage(path)} ${recording && cursor(recording, this.nowMs)}
      </svg>
      <svg
        class="speed"
        role="img"
        aria-label="Speed over time"
        viewBox="0 -1.05 ${frames} 1.05"
        preserveAspectRatio="none"
      >
        ${onPage((...page) =>
          speed(
            stepsOf(...page),
            this.#recordings.flatMap((one) => stepsOf(one, fromMs, toMs)),
          ),
        )}
        <path class="now" d="M${(this.nowMs - fromMs) / DOT_MS} 0v-1.05" />
      </svg>
    </figure>`;
  }
}

function path(recording: Recording, fromMs: number, toMs: number): TemplateResult {
  const { line, dots, clicks } = traceOf(recording, fromMs, toMs);
  return svg`<path class="clicks" d=${clicks} /><path class="line" d=${line} /><path class="dots" d=${dots} />`;
}

function cursor(recording: Recording, nowMs: number): TemplateResult {
  const { line, clicks } = traceOf(recording, Math.max(0, nowMs - TRAIL_MS), nowMs);
  return svg`<path class="clicked" d=${clicks} /><path class="trail" d=${line} />
    <path class="cursor" d="M${pointOf(recording, eventAt(recording, nowMs))}h0" />`;
}

function speed(steps: number[], allSteps: number[]): TemplateResult {
  const fastest = max(allSteps) || 1;
  // The root keeps slow movement visible beside a flick.
  const heights = steps.map((step, i) => `L${i + 0.5} -${Math.sqrt(step / fastest).toFixed(2)}`);
  return svg`<path class="area" d="M0 0${heights.join("")}L${steps.length} 0z" />`;
}

customElements.define("dismouse-player", Player);

export function player(...lanes: Lane[]): TemplateResult {
  return html`<dismouse-player .lanes=${lanes}></dismouse-player>`;
}
