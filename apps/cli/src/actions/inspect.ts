import { counted, overviewOf, someOf, type FileReport, type Overview, type Tally } from "@dismouse/preprocess";
import type { InputFlags, OutputFlags } from "@dismouse/terminal";
import { print, printJson, readInputLogs } from "@dismouse/terminal/io";

/** `dismouse inspect` */
export async function inspect(inputs: string[], flags: InputFlags & OutputFlags): Promise<void> {
  const overview = overviewOf(await readInputLogs(inputs, flags));
  if (flags.json) return printJson(overview);
  const alike = Map.groupBy(overview.files, ({ layout, storage, columns, timeUnit }) =>
    JSON.stringify([layout, storage, columns, timeUnit]),
  );
  const sections = [totals(overview), ...Array.from(alike.values(), filesRead), leftOut(overview)];
  print(sections.map(aligned).filter(Boolean).join("\n\n"));
}

type Section = [title: string, lines: string[]][];

function aligned(section: Section): string {
  return section
    .flatMap(([title, lines]) => lines.map((line, index) => (index > 0 ? "" : title).padEnd(14) + line))
    .join("\n");
}

function totals({
  people,
  recordings,
  events,
  clicks,
  durationMs,
  pollingHz,
  screens,
  labels,
  sessions,
}: Overview): Section {
  const range =
    pollingHz && pollingHz.low < pollingHz.high ? ` (${pollingHz.low} to ${pollingHz.high} over recordings)` : "";
  const mice = new Set(
    sessions.flatMap(({ mouse }) =>
      mouse
        ? Object.entries(mouse)
            .map((entry) => entry.join(" "))
            .join(" ")
        : [],
    ),
  );
  const duration = Temporal.Duration.from({ milliseconds: Math.round(durationMs) }).round({
    largestUnit: "hours",
    smallestUnit: durationMs < 60_000 ? "milliseconds" : "seconds",
  });
  return [
    ["people", [`${people}: ${someOf([...new Set(sessions.map(({ user }) => user))])}`]],
    ["recordings", [`${recordings}, with ${counted(events, "event")} and ${counted(clicks, "click")}`]],
    ["duration", [duration.toLocaleString("en") || "0 sec"]],
    ["polling rate", [pollingHz ? `${pollingHz.median} Hz${range}` : "unknown"]],
    ["screen", [someOf(screens.map(({ width, height }) => `${width}x${height}`)) || "unknown"]],
    ["mouse", mice.size > 0 ? [someOf([...mice])] : []],
    ["labels", [someOf(labels, 12) || "none"]],
  ];
}

function filesRead(files: FileReport[]): Section {
  const [{ layout, storage, columns }] = files;
  const rows = files.reduce((sum, file) => sum + file.rows, 0);
  const decisions = [...new Set(files.flatMap((file) => file.decisions))];
  // Many files give the same decision with slightly different figures; the first stands for the rest.
  const kinds = Map.groupBy(decisions, (decision) => decision.replace(/\d[\d.e+-]*/g, ""));
  return [
    [
      "read",
      [
        `${someOf(
          files.map(({ name }) => name),
          2,
        )} (${counted(rows, "row")})`,
      ],
    ],
    ["layout", [`${layout}, in ${storage}`]],
    [
      "columns",
      [
        Object.entries(columns)
          .map((entry) => entry.join("="))
          .join(", "),
      ],
    ],
    ["decided", Array.from(kinds.values(), ([first]) => first)],
  ];
}

function leftOut({ dropped, repaired, skipped, warnings }: Overview): Section {
  const lines = (tallies: Record<string, Tally>): string[] =>
    Object.entries(tallies).map(
      ([reason, { count, first }]) => `${counted(count, "row")}: ${reason} (first in ${first})`,
    );
  return [
    ["dropped", Object.keys(dropped).length > 0 ? lines(dropped) : ["nothing"]],
    ["repaired", Object.keys(repaired).length > 0 ? lines(repaired) : ["nothing"]],
    ["skipped", skipped.map(({ name, reason }) => `${name}: ${reason}`)],
    ["note", warnings],
  ];
}
