import { counted, overviewOf } from "@dismouse/preprocess";
import { formatDuration, formatNumber, tiles } from "@dismouse/report/page";
import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { formatChoice, recordingChoice } from "../parts/controls.ts";
import { player } from "../parts/player.ts";
import { sourceItem } from "../parts/source.ts";
import { status } from "../parts/status.ts";
import { download, format } from "../state/jobs.ts";
import { addDropped, addSample, recordings, saved, sources } from "../state/library.ts";
import { origin, select, selection } from "../state/selection.ts";
import { tab } from "../state/tab.ts";
import { readOptionsForm } from "./read-options.ts";

const overview = computed(() =>
  overviewOf({ recordings: recordings.value, files: [], skipped: [], warnings: [], notices: [] }),
);

export function sampleButton(): TemplateResult {
  const onClick = async (): Promise<void> => {
    const example = (await addSample())?.find(({ labels }) => labels.task === "pointing");
    if (!example) return;
    select(example);
    if (tab.value === "data") location.hash = "explore";
  };
  return html`<button @click=${onClick}>Try the sample</button>`;
}

function chooser(label: string, { folder }: { folder: boolean }): TemplateResult {
  const onChange = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    await addDropped(event);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return html`<label class="button ${folder ? "" : "primary"}">
    ${label}<input class="unseen" type="file" multiple ?webkitdirectory=${folder} @change=${onChange} />
  </label>`;
}

function summary(): TemplateResult {
  const { people, recordings, events, clicks, durationMs } = overview.value;
  const headline = tiles([
    { label: "People", value: formatNumber(people) },
    { label: "Recordings", value: formatNumber(recordings), note: `${formatDuration(durationMs)} in all` },
    { label: "Events", value: formatNumber(events), note: counted(clicks, "click") },
  ]);
  return html`${unsafeHTML(headline.markup)}
    <ul class="sources" aria-label="Added data">
      ${sources.value.map(sourceItem)}
    </ul>`;
}

function replay(): TemplateResult {
  const { recording } = selection.value;
  const { clicks, pollingHz, screen, mouse = {} } = overview.value.sessions[recordings.value.indexOf(recording)];
  const facts = [
    counted(clicks, "click"),
    pollingHz && `${pollingHz} Hz`,
    screen && `${screen.width} × ${screen.height}`,
    ...Object.entries(mouse).map(([name, value]) => `${name} ${value}`),
  ];
  return html`<div class="card replay">
    <div class="row">${recordingChoice()}</div>
    ${player({ title: origin.value, note: facts.filter(Boolean).join(" · "), recording })}
  </div>`;
}

function downloads(): TemplateResult {
  const [all, added, as] = [recordings.value, sources.value, format.value];
  const simulated = added.every((source) => source.simulated);
  const saveRecordings = async (): Promise<void> => {
    if (await download("data-files", `recordings.${as}`, (api) => api.recordingsFile(all, as)))
      saved.value = new Set(added);
  };
  return html`<div class="card">
    <h2>Download</h2>
    <div class="row">
      <button @click=${saveRecordings}>Recordings</button>
      <button @click=${() => download("data-files", `embeddings.${as}`, (api) => api.embeddingsFile(all, as))}>
        Embeddings
      </button>
      <button @click=${() => download("data-files", "report.html", (api) => api.reportFile(all, simulated))}>
        Report
      </button>
      ${formatChoice()}
    </div>
    ${status("data-files")}
    <p class="muted">Mouse movement can identify people. Treat these files as biometric data.</p>
  </div>`;
}

export function dataView(): TemplateResult {
  const hasData = recordings.value.length > 0;
  return html`<div class=${hasData ? "columns" : "welcome"}>
    <div class="stack">
      ${
        hasData
          ? nothing
          : html`<div class="intro">
              <h2>See who moved the mouse, and what they did</h2>
              <p>
                DisMouse splits movement into a manner, a route and chance. Replay it, map it, change one part at a
                time, or anonymise it. The model runs in this browser.
              </p>
            </div>`
      }
      <div class="card">
        <div class="drop">
          <strong>Drop mouse logs or a folder here</strong>
          <p class="muted">CSV, JSON or Parquet, from mousetrap, PsychoPy, jsPsych, rrweb or a logger of your own</p>
          <div class="row">
            ${chooser("Choose files", { folder: false })} ${chooser("Choose a folder", { folder: true })}
            ${sampleButton()}
          </div>
        </div>
        ${status("sample")} ${status("read")} ${readOptionsForm()}
      </div>
      ${hasData ? summary() : nothing}
    </div>
    ${hasData ? html`<div class="stack">${replay()} ${downloads()}</div>` : nothing}
  </div>`;
}
