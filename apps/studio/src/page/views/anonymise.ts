import { counted, labelNames } from "@dismouse/preprocess";
import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Anonymisation } from "../../worker/jobs.ts";
import { choice, formatChoice } from "../parts/controls.ts";
import { player } from "../parts/player.ts";
import { status } from "../parts/status.ts";
import { download, forget, format, runJob, save } from "../state/jobs.ts";
import { people, recordings, sources } from "../state/library.ts";

const labels = computed(() => labelNames(recordings.value));
const kept = signal<ReadonlySet<string>>(new Set());
const outcome = signal<Anonymisation>();
const example = signal(0);

// What is shown and downloaded always belongs to the present data and the present choice of labels.
function discard(): void {
  outcome.value = undefined;
  forget("anonymise");
  forget("anonymised-files");
}
recordings.subscribe(discard);
kept.subscribe(discard);

async function start(): Promise<void> {
  discard();
  const keep = labels.value.filter((name) => kept.value.has(name));
  const result = await runJob("anonymise", "Anonymising and auditing", (api) => api.anonymise(recordings.value, keep));
  [example.value, outcome.value] = [0, result];
}

function settings(): TemplateResult {
  const isMixed = sources.value.length > 1 && sources.value.some(({ simulated }) => simulated);
  const box = (name: string): TemplateResult => {
    const toggle = (): void => void (kept.value = kept.value.symmetricDifference(new Set([name])));
    return html`<label class="check"
      ><input type="checkbox" .checked=${live(kept.value.has(name))} @change=${toggle} /> ${name}</label
    >`;
  };
  return html`<div class="card">
    <h2>
      Anonymise ${counted(recordings.value.length, "recording")} of ${counted(people.value.size, "person", "people")}
    </h2>
    <p>
      Routes and clicks stay. The manner, the timing, the screen, the clock and the ids are replaced. That lowers the
      risk of naming someone, and does not remove it.
    </p>
    ${
      labels.value.length > 0
        ? html`<fieldset>
            <legend>Labels to keep</legend>
            <div class="row">${labels.value.map(box)}</div>
          </fieldset>`
        : nothing
    }
    ${isMixed ? html`<p class="notice warning">The simulated sample is among these, and would distort the audit. Remove it under <a href="#data">Data</a>.</p>` : nothing}
    <button class="primary" @click=${start}>Anonymise</button>
    ${status("anonymise")}
  </div>`;
}

function result({ results, key, auditPage }: Anonymisation): TemplateResult {
  const [as, shown] = [format.value, results[example.value]];
  const nameOf = ({ placed }: typeof shown): string => `${placed.user}, ${placed.session}`;
  const saveData = (): unknown =>
    download("anonymised-files", `anonymised.${as}`, (api) =>
      api.recordingsFile(
        results.map(({ recording }) => recording),
        as,
      ),
    );
  return html`<div class="card">
      <h2>Download</h2>
      <div class="row">
        <button class="primary" @click=${saveData}>Anonymised data</button>
        <button @click=${() => save("audit.html", new Blob([auditPage]))}>Audit</button>
        <button @click=${() => download("anonymised-files", `key.${as}`, (api) => api.tableFile(key, as))}>Key</button>
        ${formatChoice()}
      </div>
      ${status("anonymised-files")}
      <p class="muted">The key maps old ids to new. Keep it apart from the data.</p>
    </div>
    <div class="card">
      ${choice("Compare", results, shown, (chosen) => (example.value = results.indexOf(chosen)), nameOf)}
      ${player(
        { title: "Before", note: "on the common canvas", recording: shown.placed },
        { title: "After", note: shown.recording.user, recording: shown.recording, generated: true },
      )}
    </div>`;
}

export function anonymiseView(): TemplateResult {
  const waiting = html`<p class="muted">
    Once the data is anonymised, attackers try to name each person in it, before and after. Their scores appear here.
  </p>`;
  return html`<div class="columns even">
    <div class="stack">${settings()} ${outcome.value && result(outcome.value)}</div>
    <div class="card audit" role="region" aria-label="Audit">
      <h2>Audit</h2>
      ${outcome.value ? unsafeHTML(outcome.value.auditMarkup) : waiting}
    </div>
  </div>`;
}
