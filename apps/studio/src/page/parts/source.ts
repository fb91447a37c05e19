import { counted } from "@dismouse/preprocess";
import { html, type TemplateResult } from "lit";
import { save } from "../state/jobs.ts";
import { removeSource, saved, type Source } from "../state/library.ts";

/** What was added in one go, with all that the readers had to say of it. */
export function sourceItem(source: Source): TemplateResult {
  const { name, recordings, notices, log } = source;
  const isUnsaved = log !== undefined && !saved.value.has(source);
  const saveLog = (file: Blob): void => {
    save(name, file);
    saved.value = new Set([...saved.value, source]);
  };
  const remove = (): void => {
    if (!isUnsaved || confirm(`${name} has not been downloaded. Remove it for good?`)) removeSource(source);
  };
  return html`<li class="card">
    <div class="row">
      <span class="grow">
        <strong>${name}</strong>
        <small>${counted(recordings.length, "recording")}${isUnsaved ? ", not downloaded yet" : ""}</small>
      </span>
      ${log && html`<button aria-label="Download ${name}" @click=${() => saveLog(log)}>Download</button>`}
      <button aria-label="Remove ${name}" @click=${remove}>Remove</button>
    </div>
    ${notices.map((notice) => html`<p class="notice warning">${notice}</p>`)}
  </li>`;
}
