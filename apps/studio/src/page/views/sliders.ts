import type { NoiseLevels } from "@dismouse/augment";
import { formatPercent } from "@dismouse/report/page";
import { html, type TemplateResult } from "lit";
import { choice, slider } from "../parts/controls.ts";
import { chosenTarget, others, sliders, target } from "../state/mixer.ts";

function noise(part: keyof NoiseLevels, label: string, name: string): TemplateResult {
  const value = sliders.value[part];
  const change = (level: number): void => void (sliders.value = { ...sliders.value, [part]: level });
  return slider(label, { name, value, max: 2, step: 0.05, shown: value.toFixed(2), change });
}

function blend(): TemplateResult {
  const disabled = target.value === undefined;
  const value = disabled ? 0 : sliders.value.blend;
  const change = (share: number): void => void (sliders.value = { ...sliders.value, blend: share });
  return html`<div class="row">
    ${slider("Blend", { value, max: 1, step: 0.05, shown: disabled ? "needs a second person" : formatPercent(value, 0), disabled, change })}
    ${choice("Towards", others.value, target.value, (user) => (chosenTarget.value = user))}
  </div>`;
}

/** A card for each of the three parts. */
export function sliderCards(): TemplateResult {
  return html`<div class="parts">
    <div class="card user">
      <h3>E<sub>user</sub> <span>the manner</span></h3>
      ${blend()} ${noise("user", "Noise", "Noise on E_user")}
    </div>
    <div class="card nonuser">
      <h3>E<sub>nonuser</sub> <span>the route</span></h3>
      ${noise("nonuser", "Noise", "Noise on E_nonuser")}
      <p class="muted">Noise of 1 is as large as the part that it is added to.</p>
    </div>
    <div class="card chance">
      <h3>x<sub>T</sub> <span>chance</span></h3>
      ${noise("detail", "Noise on fine detail", "Noise on fine detail")}
      ${noise("timing", "Noise on timing", "Noise on timing")}
    </div>
  </div>`;
}
