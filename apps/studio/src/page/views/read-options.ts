import { FORMATS, ROLES, TIME_UNITS, UNITS, type ParseOptions } from "@dismouse/preprocess";
import { html, noChange, type TemplateResult } from "lit";
import { fieldsOf } from "../parts/controls.ts";
import { statusAt } from "../state/jobs.ts";
import { lastFiles, readFiles, readOptions } from "../state/library.ts";

const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "shift_jis", "gbk", "euc-kr", "utf-16le"];

function optionsIn(form: HTMLFormElement): ParseOptions {
  const fields = Object.entries(fieldsOf(form)).filter(([, text]) => text !== "");
  const { format, timeUnit, units, encoding, screen, skipBadRows, ...columns } = Object.fromEntries(fields) as Partial<
    Record<string, string>
  >;
  const [width, height] = screen?.split("x").map(Number) ?? [];
  const labels = (form.elements.namedItem("labels") as HTMLInputElement).files ?? [];
  return {
    ...({ format, timeUnit, units } as ParseOptions),
    encoding,
    columns,
    screen: width > 0 && height > 0 ? { width, height } : undefined,
    skipBadRows: skipBadRows !== undefined,
    labelFiles: Array.from(labels, (data) => ({ name: data.name, data })),
  };
}

/** The command line's reading options, under the names that the readers' errors give them. */
export function readOptionsForm(): TemplateResult {
  const list = (label: string, flag: string, name: string, values: readonly string[]): TemplateResult =>
    html`<label class="field">
      <span>${label} <code>${flag}</code></span>
      <select name=${name}>
        <option value="">automatic</option>
        ${values.map((value) => html`<option>${value}</option>`)}
      </select>
    </label>`;
  const onInput = ({ currentTarget }: Event): void =>
    void (readOptions.value = optionsIn(currentTarget as HTMLFormElement));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void readFiles(lastFiles.value);
  };
  return html`<details ?open=${statusAt("read").value?.state === "failed" || noChange}>
    <summary>Reading options</summary>
    <form @input=${onInput} @submit=${onSubmit}>
      <div class="fields">
        ${list("Layout", "--format", "format", FORMATS)}
        ${list("Time", "--time-unit", "timeUnit", Object.keys(TIME_UNITS))}
        ${list("Text", "--encoding", "encoding", ENCODINGS)} ${list("PsychoPy", "--units", "units", UNITS)}
        <label class="field">
          <span>Screen <code>--screen</code></span>
          <input
            name="screen"
            placeholder="1920x1080"
            pattern="[1-9][0-9]*x[1-9][0-9]*"
            title="Width and height in pixels, as in 1920x1080"
          />
        </label>
        <label class="field">
          <span>Labels <code>--labels</code></span>
          <input name="labels" type="file" multiple />
        </label>
      </div>
      <fieldset>
        <legend>Names of columns <code>--columns</code></legend>
        <div class="fields short">
          ${ROLES.map((role) => html`<label class="field"><span>${role}</span><input name=${role} /></label>`)}
        </div>
      </fieldset>
      <div class="row">
        <label class="check"
          ><input type="checkbox" name="skipBadRows" /> Skip bad rows <code>--skip-bad-rows</code></label
        >
        <button ?disabled=${lastFiles.value.length === 0}>Read again</button>
      </div>
    </form>
  </details>`;
}
