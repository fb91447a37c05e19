import { sum } from "d3-array";
import { formatDuration, formatNumber, formatPercent, html, notice, page, tiles, type Tile } from "../page/index.ts";
import type { Analysis } from "./analyse.ts";
import { mapsSection } from "./maps-section.ts";
import { identificationSection, reconstructionsSection } from "./model-sections.ts";
import { conditionsSection, describeConfound, hardwareSection, trialsSection } from "./study-sections.ts";
import { durationOf } from "./study.ts";

/** Settings of {@link analysisPage}. */
export interface AnalysisPageOptions {
  /** Says on the page that the people are simulated. */
  simulated?: boolean;
}

/** The figures that head the report. */
export function analysisSummary({ recordings, windows, identification, reconstructions, study }: Analysis): {
  people: number;
  recordings: number;
  windows: number;
  durationMs: number;
  identification: Analysis["identification"];
  reconstructionErrorsPixels: number[];
  warnings: string[];
} {
  return {
    people: new Set(recordings.map(({ user }) => user)).size,
    recordings: recordings.length,
    windows: windows.length,
    durationMs: sum(recordings, durationOf),
    identification,
    reconstructionErrorsPixels: reconstructions.map(({ errorPixels }) => errorPixels),
    warnings: study.confounds.map(describeConfound),
  };
}

/** The report, as one offline page. */
export function analysisPage(analysis: Analysis, { simulated = false }: AnalysisPageOptions = {}): string {
  const { recordings, windows, identification, study } = analysis;
  const summary = analysisSummary(analysis);
  const padded = windows.filter((window) => window.padded).length;
  const headline: Tile[] = [
    { label: "People", value: formatNumber(summary.people) },
    {
      label: study.trials ? "Trials" : "Recordings",
      value: formatNumber(recordings.length),
      note: `${formatDuration(summary.durationMs)} in all`,
    },
    {
      label: "8 s windows",
      value: formatNumber(windows.length),
      note: padded > 0 && `${formatNumber(padded)} short, and padded`,
    },
  ];
  if (identification) {
    const { user, features } = identification.scores;
    const note = `75 features ${formatPercent(features.value, 0)}, chance ${formatPercent(user.chance, 0)}`;
    headline.push({ label: "Named from one window", value: formatPercent(user.value, 0), note });
  }
  const ofModel = [mapsSection(analysis), identificationSection(analysis), reconstructionsSection(analysis)];
  const ofStudy = [trialsSection(recordings, study), conditionsSection(study)];
  return page({
    title: "Mouse movement report",
    lead: [
      simulated &&
        notice(
          html`This is the built-in sample: its people are <strong>simulated</strong>. For your own logs, run
            <code>dismouse analyse FOLDER -o DIR</code>.`,
        ),
      tiles(headline),
      summary.warnings.map((warning) => notice(warning, "warning")),
    ],
    sections: [
      ...(study.trials ? [...ofStudy, ...ofModel] : [...ofModel, ...ofStudy]),
      hardwareSection(recordings, study),
    ],
    footer: "Mouse movement can identify people. Treat this page and embeddings.csv as biometric data.",
  });
}
