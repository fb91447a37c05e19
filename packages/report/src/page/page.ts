import { html, Html, type Content } from "./html.ts";
import { STYLE } from "./style.ts";

/** A titled part of a page. */
export interface Section {
  title: string;
  body: Content;
}

/** What {@link page} lays out. */
export interface PageParts {
  title: string;
  /** Stands under the title: a sentence, tiles, notices. */
  lead?: Content;
  /** Entries that are `false` or `undefined` are passed over. */
  sections: readonly (Section | false | undefined)[];
  footer?: Content;
}

// Whatever ends up in a page, the browser runs no script and makes no request for it.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** One self-contained HTML document. */
export function page({ title, lead, sections, footer }: PageParts): string {
  const shown = sections.filter((section) => typeof section === "object");
  const links = shown.map((section, i) => html`<a href="#section-${i + 1}">${section.title}</a>`);
  const bodies = shown.map(
    (section, i) =>
      html`<section id="section-${i + 1}">
        <h2>${section.title}</h2>
        ${section.body}
      </section>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <link rel="icon" href="data:," />
        <title>${title} · DisMouse</title>
        ${new Html(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>
          <div class="brand">DisMouse</div>
          <h1>${title}</h1>
          ${lead} ${links.length > 2 && html`<nav>${links}</nav>`}
        </header>
        <main>${bodies}</main>
        ${footer && html`<footer>${footer}</footer>`}
      </body>
    </html>`.markup;
}
