import { html, nothing, type TemplateResult } from "lit";
import { statusAt, type Place } from "../state/jobs.ts";

export function problem(message: string): TemplateResult {
  return html`<p class="notice problem" role="alert">${message}</p>`;
}

/** The progress of the job at a place with its Cancel button, or why it ended. */
export function status(place: Place): TemplateResult {
  const now = statusAt(place).value;
  const words = now?.state === "running" ? `${now.title}…` : now?.state === "cancelled" ? "Cancelled." : "";
  return html`<div class="status ${words ? "shown" : ""}">
      <span role="status">${words}</span>
      ${
        now?.state === "running"
          ? html`<progress aria-label=${now.title} max="100" value=${now.percent ?? nothing}></progress>
              <button @click=${now.cancel}>Cancel</button>`
          : nothing
      }
    </div>
    ${now?.state === "failed" ? problem(now.message) : nothing}`;
}
