import type { Score } from "@dismouse/eval";
import { counted } from "@dismouse/preprocess";
import {
  dataTable,
  details,
  formatNumber,
  formatPercent,
  html,
  notice,
  page,
  type Html,
  type PageParts,
} from "../page/index.ts";
import { LEAST_AUDITED_PEOPLE, type Audit } from "./audit.ts";

const HEADER = ["re-identified", "before", "after", "chance"];
const CAVEAT =
  "These figures are a lower bound: a better attacker may do better, and anyone who holds the originals can match " +
  "their routes. Go on treating the output as personal data.";

/** An audit as plain text. */
export function describeAudit(audit: Audit): string {
  const rows = audit.reidentification ? [HEADER, ...riskRows(audit)] : [];
  const widths = HEADER.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const table = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("   ")}`.trimEnd());
  const blocks = [
    [`Audit of ${scope(audit)}`],
    table,
    [...method(audit), ...warnings(audit)],
    changes(audit),
    [CAVEAT],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** An audit as one HTML page. It names no person, so it can travel with the data. */
export function auditPage(audit: Audit): string {
  return page(auditParts(audit));
}

/** The content of {@link auditPage}, to show inside another page. */
export function auditParts(audit: Audit): PageParts {
  const paragraphs = (lines: string[]): Html[] => lines.map((line) => html`<p>${line}</p>`);
  const attacks = audit.reidentification?.attacks.map(({ attacker, perWindow, perRecording }) => [
    attacker,
    figure(perWindow),
    figure(perRecording),
  ]);
  return {
    title: "Anonymisation audit",
    lead: [html`<p>${scope(audit)}.</p>`, warnings(audit).map((text) => notice(text, "warning"))],
    sections: [
      attacks && {
        title: "Who can still be named",
        body: [
          dataTable(HEADER, riskRows(audit)),
          paragraphs(method(audit)),
          details("Every attack on the output", dataTable(["attacker", "per window", "per recording"], attacks)),
        ],
      },
      { title: "What moved", body: paragraphs(changes(audit)) },
    ],
    footer: CAVEAT,
  };
}

function scope({ people, recordings }: Audit): string {
  return `${counted(recordings, "recording")} of ${counted(people, "person", "people")}`;
}

function figure({ value, low, high }: Score): string {
  return `${formatPercent(value)} (${formatPercent(low, 0).replace("%", "")} to ${formatPercent(high, 0)})`;
}

function riskRows({ reidentification: found }: Audit): string[][] {
  const risks = found
    ? ([
        ["per window", found.perWindow],
        ["per recording", found.perRecording],
      ] as const)
    : [];
  return risks.map(([unit, { before, after }]) => [unit, figure(before), figure(after), formatPercent(after.chance)]);
}

function method({ reidentification: found }: Audit): string[] {
  if (!found) return [];
  const byTime = found.splitByTime > 0 ? ` (for ${found.splitByTime} with a single recording, half of that)` : "";
  return [
    `Attackers knew half of the recordings of ${found.people} people${byTime}, and were tested on the rest.`,
    `Each figure is the best attacker's, with a 95% interval. After, per window, that was ${found.perWindow.after.attacker}.`,
  ];
}

function warnings({ reidentification: found, tooFewPeople, tellingLabels }: Audit): string[] {
  const beatsChance = [found?.perWindow.after, found?.perRecording.after].some(
    (score) => score && score.low > score.chance,
  );
  return [
    !found &&
      "There are too few people to tell: no attack was run. It needs 2 or more people, each with two recordings or 20 s of movement.",
    found &&
      tooFewPeople &&
      `There are too few people to tell: with fewer than ${LEAST_AUDITED_PEOPLE}, a low figure may be luck.`,
    beatsChance && "People can still be named more often than by chance.",
    tellingLabels.length > 0 &&
      `Some values of ${tellingLabels.join(", ")} belong to one person alone, and can name them. The attackers did not use kept labels.`,
  ].filter((line) => typeof line === "string");
}

function changes({ changes: { pathPixels, clickPixels, clicks, tempo, durationError } }: Audit): string[] {
  const pixels = (value: number): string => `${formatNumber(value, 2)} px`;
  return [
    `Paths: on the canvas, a median of ${pixels(pathPixels.median)} from the old path, and 95% within ${pixels(pathPixels.p95)}.`,
    clicks.before === 0
      ? "Clicks: there were none."
      : `Clicks: ${formatNumber(clicks.after)} of ${counted(clicks.before, "press, release or scroll", "presses, releases and scrolls")} kept, at most ` +
        `${pixels(clickPixels.onCanvas)} from their targets. The canvas moved those by a median of ${pixels(clickPixels.fromScreen)}.`,
    `Durations: multiplied by one factor a person, from ${formatNumber(tempo.least)} to ${formatNumber(tempo.most)}` +
      (Number.isFinite(durationError) ? `, with a median error of ${formatPercent(durationError)}.` : "."),
  ];
}
