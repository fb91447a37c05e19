import { formatNumber } from "@dismouse/report/page";
import { html, nothing, type TemplateResult } from "lit";
import { formatChoice, recordingChoice, slider } from "../parts/controls.ts";
import { player } from "../parts/player.ts";
import { problem, status } from "../parts/status.ts";
import { durationOf } from "../parts/trace.ts";
import { download, format } from "../state/jobs.ts";
import { answer, isSettled, request, sliders, UNMIXED } from "../state/mixer.ts";
import { origin, select, selection, shownWindow, WINDOW_MS } from "../state/selection.ts";
import { mapsCard } from "./maps.ts";
import { sliderCards } from "./sliders.ts";

function windowChoice(): TemplateResult {
  const { recording, startMs } = selection.value;
  const max = Math.max(0, Math.ceil((durationOf(recording) - WINDOW_MS) / 1000));
  const change = (seconds: number): void => select(recording, 1000 * seconds);
  const value = Math.round(startMs / 1000);
  return html`<div class="row">
    ${recordingChoice()}
    ${slider("Window from", { value, max, step: 1, shown: `${value} s`, disabled: max === 0, change })}
  </div>`;
}

function actions(): TemplateResult {
  const [as, { recording }] = [format.value, selection.value];
  const { like = [], mix = sliders.value } = request.value ?? {};
  const decoded = isSettled.value ? answer.value?.mixed?.recording : undefined;
  const saveWindow = (): unknown =>
    decoded && download("mix-files", `window.${as}`, (api) => api.recordingsFile([decoded], as));
  const saveWhole = (): unknown =>
    download("mix-files", `recording.${as}`, (api) => api.mixedFile(recording, like, mix, as));
  return html`<div class="row">
      <button @click=${() => (sliders.value = { ...sliders.value, seed: sliders.value.seed + 1 })}>
        Draw new noise
      </button>
      <button @click=${() => (sliders.value = { ...sliders.value, ...UNMIXED })}>Reset</button>
      <span class="grow"></span>
      <button @click=${saveWindow} ?disabled=${!decoded}>Download window</button>
      <button @click=${saveWhole}>Download whole recording</button>
      ${formatChoice()}
    </div>
    ${status("mix-files")}`;
}

export function exploreView(): TemplateResult {
  const window = shownWindow.value;
  const { mixed, problem: message } = answer.value?.request.window === window ? answer.value : {};
  const isBusy = !isSettled.value;
  const note = mixed
    ? `${formatNumber(mixed.distancePixels, 2)} px apart at equal times (RMS)`
    : isBusy
      ? "working…"
      : "";
  return html`<div class="explore">
    ${mapsCard()}
    <div class="stack">
      <div class="card window" role="group" aria-label="Window" aria-busy=${isBusy}>
        ${windowChoice()}
        ${player(
          {
            title: origin.value,
            note: "a dot is 50 ms, and a disc a click",
            recording: window,
          },
          { title: "Decoded", note, recording: mixed?.recording, generated: true },
        )}
        ${message ? problem(message) : nothing}
      </div>
      ${sliderCards()} ${actions()}
    </div>
  </div>`;
}
