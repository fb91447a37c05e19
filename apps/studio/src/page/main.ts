import { STYLE } from "@dismouse/report/page";
import { effect } from "@preact/signals-core";
import { html, render, type TemplateResult } from "lit";
import { addDropped, hasUnsaved, recordings } from "./state/library.ts";
import { tab, TABS } from "./state/tab.ts";
import { anonymiseView } from "./views/anonymise.ts";
import { dataView, sampleButton } from "./views/data.ts";
import { exploreView } from "./views/explore.ts";
import { recordView } from "./views/record.ts";
import { status } from "./parts/status.ts";

// In a layer, the reports' style gives way to the studio's own.
const shared = new CSSStyleSheet();
shared.replaceSync(`@layer report { ${STYLE} }`);
document.adoptedStyleSheets = [shared];

function withData(view: () => TemplateResult): TemplateResult {
  if (recordings.value.length > 0) return view();
  return html`<div class="card empty">
    <h2>There is no data yet</h2>
    <p><a href="#data">Add logs</a>, <a href="#record">record your own</a>, or start with simulated people.</p>
    ${sampleButton()} ${status("sample")}
  </div>`;
}

function studio(): TemplateResult {
  const views = {
    data: dataView(),
    record: recordView(),
    explore: withData(exploreView),
    anonymise: withData(anonymiseView),
  };
  const names = Object.keys(TABS) as (keyof typeof TABS)[];
  return html`<header>
      <h1><img src="icon.svg" alt="" />DisMouse <span>studio</span></h1>
      <nav aria-label="Steps">
        ${names.map((name) => html`<a href="#${name}" aria-current=${name === tab.value ? "page" : "false"}>${TABS[name]}</a>`)}
      </nav>
      <p class="muted">Your data stays in this page.</p>
    </header>
    <main>
      ${names.map((name) => html`<section aria-label=${TABS[name]} ?hidden=${name !== tab.value}>${views[name]}</section>`)}
    </main>`;
}

effect(() => void render(studio(), document.body));

addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (!event.dataTransfer?.types.includes("Files")) return;
  location.hash = "data";
  void addDropped(event);
});
addEventListener("beforeunload", (event) => hasUnsaved.value && event.preventDefault());
