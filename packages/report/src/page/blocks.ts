import { html, type Content, type Html } from "./html.ts";

/** A headline figure. */
export interface Tile {
  label: string;
  value: Content;
  note?: Content;
}

const CATEGORY_COLOURS = [
  "#4269d0",
  "#e8a317",
  "#ff725c",
  "#3ca951",
  "#a463f2",
  "#35b8b2",
  "#ff8ab7",
  "#9c6b4e",
  "#97bbf5",
  "#9498a0",
];

/** A row of headline figures. */
export function tiles(items: readonly Tile[]): Html {
  const each = items.map(
    ({ label, value, note }) =>
      html`<div class="tile">
        <dt>${label}</dt>
        <dd>${value}${note && html`<small>${note}</small>`}</dd>
      </div>`,
  );
  return html`<dl class="tiles">${each}</dl>`;
}

/** A table that scrolls sideways on a phone. The first `textColumns` are set left, and the rest right. */
export function dataTable(
  header: readonly string[],
  rows: readonly (readonly Content[])[],
  { textColumns = 1 }: { textColumns?: number } = {},
): Html {
  const kind = (column: number): string => (column < textColumns ? "text" : "number");
  const head = header.map((name, i) => html`<th scope="col" class="${kind(i)}">${name}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell, i) => html`<td class="${kind(i)}">${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;
}

/** A plot in a card. */
export function figure(body: Content, { title, caption }: { title?: Content; caption?: Content } = {}): Html {
  return html`<figure>
    ${title && html`<strong>${title}</strong>`}${body}${caption && html`<figcaption>${caption}</figcaption>`}
  </figure>`;
}

/** Figures side by side: two across a laptop, or three if `narrow`, and one across a phone. */
export function grid(figures: readonly Content[], { narrow = false }: { narrow?: boolean } = {}): Html {
  return html`<div class="grid${narrow && " narrow"}">${figures}</div>`;
}

/** Something that the reader must not miss. */
export function notice(body: Content, tone: "note" | "warning" = "note"): Html {
  return html`<p class="notice ${tone}">${body}</p>`;
}

/** Content that stays folded until it is asked for. */
export function details(summary: string, body: Content): Html {
  return html`<details>
    <summary>${summary}</summary>
    ${body}
  </details>`;
}

/** A colour for each of any number of categories, legible on light and dark. */
export function colourOf(index: number): string {
  return CATEGORY_COLOURS[index] ?? `hsl(${Math.round(index * 137.508) % 360}, 60%, ${40 + 12 * (index % 3)}%)`;
}

/** Names beside their {@link colourOf}. */
export function legend(names: readonly string[]): Html {
  const entries = names.map((name, i) => html`<span><i style="background: ${colourOf(i)}"></i>${name}</span>`);
  return html`<div class="legend">${entries}</div>`;
}
