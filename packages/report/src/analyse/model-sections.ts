import {
  figure,
  formatDuration,
  formatNumber,
  formatPercent,
  grid,
  html,
  dataTable,
  type Section,
} from "../page/index.ts";
import type { Analysis } from "./analyse.ts";
import { pathPairPlot, scoresPlot } from "./plots.ts";

/** Identification from each representation, with its protocol, chance level and spread. */
export function identificationSection({ identification, recordings }: Analysis): Section | undefined {
  const title = "Identification";
  if (recordings.every(({ user }) => user === recordings[0].user)) return undefined;
  if (!identification) {
    return {
      title,
      body: html`<p>
        A fair test needs two or more people with two recordings each, or with a minute of movement each.
      </p>`,
    };
  }
  const { scores, split, people, windows } = identification;
  const rows = [
    { name: "E_user", ...scores.user },
    { name: "75 features", ...scores.features },
    { name: "E_nonuser", ...scores.nonuser },
  ];
  const table = dataTable(
    ["From", "Accuracy", "95% interval", "Chance"],
    rows.map(({ name, value, low, high, chance }) => [
      name,
      formatPercent(value),
      `${formatPercent(low, 0)} to ${formatPercent(high, 0)}`,
      formatPercent(chance),
    ]),
  );
  const protocol =
    split === "recording"
      ? "fitted on other recordings of the same people, so no tested window overlaps a fitted one"
      : "fitted on other stretches of the same recordings, 8 s or more away. Whatever is peculiar to a recording can pass for its person, so a second recording of each would give a fairer figure";
  const body = html`<p>
      How often one window names its person, among ${people} people. The test ran on ${formatNumber(windows)} windows
      with movement, with a 256-unit MLP ${protocol}.
    </p>
    ${grid([
      figure(scoresPlot(rows)),
      html`<div>
        ${table}
        <p class="muted">
          E_user should score high, and E_nonuser near chance. The 75 features are the handcrafted baseline. Intervals
          come from resampling people. Anyone whom the model was trained on scores too high.
        </p>
      </div>`,
    ])}`;
  return { title, body };
}

/** Recorded paths beside their reconstructions. */
export function reconstructionsSection({ reconstructions }: Analysis): Section {
  const title = "Reconstructions";
  if (reconstructions.length === 0)
    return { title, body: html`<p>The cursor hardly moves, so there is no path to show.</p>` };
  const figures = reconstructions.map(({ original, decoded, startMs, errorPixels }) =>
    figure(pathPairPlot(original, decoded), {
      title: `${original.user} · ${original.session}`,
      caption: `From ${formatDuration(startMs)}. Error: ${errorPixels.toFixed(2)} px, root mean square.`,
    }),
  );
  const body = html`<p>
      Up to 8 s of movement, encoded and then decoded. The shipped model keeps the route's corners and clicks exactly,
      and rebuilds the motion between them.
    </p>
    ${grid(figures, { narrow: true })}`;
  return { title, body };
}
