import { compareNatural, labelNames } from "@dismouse/preprocess";
import { colourOf } from "@dismouse/report/page";
import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit";
import { choice } from "../parts/controls.ts";
import { map } from "../parts/map.ts";
import { status } from "../parts/status.ts";
import { statusAt } from "../state/jobs.ts";
import { recordings } from "../state/library.ts";
import { chosenPoint, drawMaps, maps, type Point } from "../state/maps.ts";

interface Colouring {
  name: string;
  categoryOf: (point: Point) => string;
}

// More colours than this cannot be told apart.
const MOST_IN_LEGEND = 16;

const chosenName = signal("person");
const colourings = computed((): Colouring[] => [
  { name: "person", categoryOf: ({ recording }) => recording.user },
  { name: "session", categoryOf: ({ recording }) => recording.session },
  ...labelNames(recordings.value).map((name) => ({
    name,
    categoryOf: ({ labels }: Point) => labels.get(name) || "(none)",
  })),
]);
const colouring = computed(
  () => colourings.value.findLast(({ name }) => name === chosenName.value) ?? colourings.value[0],
);
const palette = computed(() => {
  const categories = maps.value?.points.map(colouring.value.categoryOf) ?? [];
  const names = [...new Set(categories)].sort(compareNatural);
  return { names, categories, colours: categories.map((category) => colourOf(names.indexOf(category))) };
});

function legend(names: string[]): TemplateResult {
  if (names.length > MOST_IN_LEGEND)
    return html`<p class="muted">There are ${names.length} colours. Dots of the chosen one are outlined.</p>`;
  const entry = (name: string, i: number): TemplateResult =>
    html`<span
      ><svg viewBox="-1 -1 2 2" aria-hidden="true"><circle r="1" fill=${colourOf(i)} /></svg>${name}</span
    >`;
  return html`<div class="legend">${names.map(entry)}</div>`;
}

function drawn(points: Point[], device: string): TemplateResult {
  const { names, categories, colours } = palette.value;
  const chosen = names.length > MOST_IN_LEGEND && chosenPoint.value && colouring.value.categoryOf(chosenPoint.value);
  const stressed = [...categories.keys()].filter((i) => categories[i] === chosen);
  return html`<div class="pair">
      <div>
        <h3 class="user">E<sub>user</sub> <span>how they move</span></h3>
        ${map("user", points, colours, stressed)}
      </div>
      <div>
        <h3 class="nonuser">E<sub>nonuser</sub> <span>where they went</span></h3>
        ${map("nonuser", points, colours, stressed)}
      </div>
    </div>
    ${choice(
      "Colour by",
      colourings.value,
      colouring.value,
      ({ name }) => (chosenName.value = name),
      ({ name }) => name,
    )}
    ${legend(names)}
    <p class="muted">Click a dot to see its window. Only nearness has meaning. Embedded on ${device}.</p>`;
}

export function mapsCard(): TemplateResult {
  const { points, device = "" } = maps.value ?? {};
  const canStart = !points && statusAt("map").value?.state !== "running";
  return html`<div class="card maps">
    <h2 class=${points?.length ? "unseen" : ""}>Maps</h2>
    ${status("map")} ${canStart ? html`<button @click=${drawMaps}>Draw the maps</button>` : nothing}
    ${points?.length === 0 ? html`<p class="muted">A map needs 10 or more windows with movement. Add more data.</p>` : nothing}
    ${points?.length ? drawn(points, device) : nothing}
  </div>`;
}
