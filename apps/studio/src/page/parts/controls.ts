import { OUTPUT_FORMATS } from "@dismouse/preprocess";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { format } from "../state/jobs.ts";
import { people } from "../state/library.ts";
import { select, selection } from "../state/selection.ts";

/** A labelled drop-down list. */
export function choice<Item>(
  label: string,
  items: readonly Item[],
  current: Item | undefined,
  choose: (item: Item) => void,
  nameOf: (item: Item) => string = String,
): TemplateResult {
  const onChange = ({ target }: Event): void => choose(items[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${onChange} ?disabled=${items.length === 0}>
      ${items.map((item) => html`<option .selected=${live(item === current)}>${nameOf(item)}</option>`)}
    </select>
  </label>`;
}

export interface SliderOptions {
  value: number;
  max: number;
  step: number;
  /** The value in words. */
  shown: string;
  /** The name that is spoken, where the label needs its heading to be understood. */
  name?: string;
  disabled?: boolean;
  change: (value: number) => void;
}

export function slider(
  label: string,
  { value, max, step, shown, name = label, disabled = false, change }: SliderOptions,
): TemplateResult {
  const onInput = ({ target }: Event): void => change((target as HTMLInputElement).valueAsNumber);
  return html`<label class="field slider">
    <span>${label} <b>${shown}</b></span>
    <input
      type="range"
      aria-label=${name}
      aria-valuetext=${shown}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      ?disabled=${disabled}
      @input=${onInput}
    />
  </label>`;
}

export function recordingChoice(): TemplateResult {
  const { recording } = selection.value;
  const recordingsOf = (user: string): (typeof recording)[] => people.value.get(user) ?? [];
  return html`${choice("Person", [...people.value.keys()], recording.user, (user) => select(recordingsOf(user)[0]))}
  ${choice("Session", recordingsOf(recording.user), recording, select, ({ session }) => session)}`;
}

export function formatChoice(): TemplateResult {
  return choice("Format", OUTPUT_FORMATS, format.value, (chosen) => (format.value = chosen));
}

/** The trimmed text of a form's fields. */
export function fieldsOf(form: HTMLFormElement): Record<string, string> {
  const entries = new FormData(form).entries();
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === "string" ? value.trim() : ""]));
}
