import { compareNatural, windowLabel } from "@dismouse/preprocess";
import { figure, formatNumber, grid, html, legend, type Content, type Section } from "../page/index.ts";
import type { Analysis } from "./analyse.ts";
import type { CodeMaps } from "./maps.ts";
import { mapPlot } from "./plots.ts";
import { spread } from "./sampling.ts";

// More colours than this cannot be told apart, so only a few categories then get one.
const MAX_COLOURS = 16;
const HIGHLIGHTED = 8;

/** Both maps coloured by person (or by session, with one person), and again by the likeliest condition. */
export function mapsSection({ maps, windows, study }: Analysis): Section {
  const title = "Who moved, and what they did";
  if (!maps) {
    const body = html`<p>
      A map needs 10 or more windows with movement. <code>embeddings.csv</code> has every window's codes.
    </p>`;
    return { title, body };
  }
  const shown = maps.rows.map((row) => windows[row]);
  const recordings = shown.map(({ track }) => track.recording);
  const alone = recordings.every(({ user }) => user === recordings[0].user);
  const label = study.conditions.at(0)?.factor ?? study.otherConditions.at(0);
  const body = [
    html`<p>
      E_user holds how a person moves, and E_nonuser where the cursor went. Each dot is one of
      ${formatNumber(shown.length)} ${maps.overlapping ? "overlapping" : "separate"} windows, placed by UMAP, which is
      not told the colours. Only nearness has meaning.
    </p>`,
    mapPair(
      maps,
      alone ? "session" : "person",
      recordings.map(({ user, session }) => (alone ? session : user)),
    ),
    label !== undefined &&
      mapPair(
        maps,
        label,
        shown.map((window) => windowLabel(window, label) || "(none)"),
      ),
  ];
  return { title, body };
}

function mapPair(maps: CodeMaps, colouredBy: string, categories: readonly string[]): Content {
  const all = [...new Set(categories)].sort(compareNatural);
  const names = all.length > MAX_COLOURS ? spread(all, HIGHLIGHTED) : all;
  const figures = (["user", "nonuser"] as const).map((code) =>
    figure(mapPlot(`E_${code}`, maps[code], categories, names), { title: `E_${code}, by ${colouredBy}` }),
  );
  const rest = all.length - names.length;
  return [
    grid(figures),
    legend(names),
    rest > 0 && html`<p class="muted">The other ${rest} are grey. Hover over a dot for its name.</p>`,
  ];
}
