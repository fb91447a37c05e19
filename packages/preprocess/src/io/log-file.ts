import type { Found } from "./layouts/layout.ts";
import { missingRoles } from "./layouts/long-columns.ts";
import { isLogHeader, LAYOUTS, recognise } from "./layouts/recognise.ts";
import { namesInPath, type Sourced } from "./naming.ts";
import type { LogFile, ReadOptions } from "./options.ts";
import { hasPresses, repair } from "./repair.ts";
import { counted, NotALog, quote, someOf, type FileReport } from "./report.ts";
import { openSheet } from "./sheets/open.ts";
import type { Sheet } from "./sheets/sheet.ts";
import { toMilliseconds, type UnitChoice } from "./time-unit.ts";

/** A file whose rows are read, but whose unit of time may still be open. */
export interface ParsedFile {
  file: LogFile;
  header: string[];
  found: Found;
  report: FileReport;
}

/** Recognises a file's layout and reads its rows. Throws {@link NotALog} if it holds no positions. */
export async function parseFile(file: LogFile, options: ReadOptions): Promise<ParsedFile> {
  const sheet = await openSheet(file, options, (names) => isLogHeader(names, options));
  const layout = recognise(sheet.sample, options);
  if (!layout) throw await unrecognised(sheet, options);
  const report: FileReport = {
    ...{ name: file.name, layout, storage: sheet.storage, columns: {}, timeUnit: "ms" },
    ...{ rows: 0, recordings: 0, events: 0, dropped: {}, repaired: {}, decisions: [], warnings: [] },
  };
  const found = await LAYOUTS[layout].read({ sheet, options, report });
  for (const draft of found.drafts) draft.trim();
  found.drafts = found.drafts.filter((draft) => draft.x.some((x) => !Number.isNaN(x)));
  if (found.drafts.length === 0) {
    const reasons = Object.entries(report.dropped).map(([reason, { count }]) => `${reason}: ${count}`);
    const rows =
      report.rows === 0 ? "there are no rows below its header" : someOf([counted(report.rows, "row"), ...reasons]);
    throw new NotALog(
      file.name,
      `it holds no mouse positions (${rows})`,
      "Give a log with a time, x and y for each move.",
    );
  }
  return { file, header: sheet.sample.header, found, report };
}

async function unrecognised({ name, sample, batches }: Sheet, options: ReadOptions): Promise<Error> {
  await batches[Symbol.asyncIterator]().return?.();
  const missing = missingRoles(sample.header, options);
  if (options.format && (missing.length === 0 || LAYOUTS[options.format].read !== LAYOUTS.long.read)) {
    const reason = `it lacks ${LAYOUTS[options.format].needs}, which the layout ${options.format} has`;
    return new NotALog(name, reason, "Leave out --format, or name another layout.");
  }
  const wanted = missing.map((role) =>
    options.columns?.[role] ? quote(options.columns[role]) : role === "t" ? "time" : role,
  );
  const among = sample.header.length > 0 ? ` among ${someOf(sample.header.map(quote), 8)}` : "";
  const reason = `it holds no mouse positions: there is no column for ${wanted.join(", ")}${among}`;
  return new NotALog(
    name,
    reason,
    `Name the columns with --columns ${missing.map((role) => `${role}=NAME`).join(",")}.`,
  );
}

/** Makes the recordings of a parsed file, and completes its report. */
export function finishFile({ file, found, report }: ParsedFile, unit: UnitChoice, options: ReadOptions): Sourced[] {
  const { drafts } = found;
  report.timeUnit = unit.name;
  report.decisions.push(`time is in ${unit.name}: ${unit.reason}`);
  const names = namesInPath(file, found.filePerPerson ?? false, options.path);
  const nameless = drafts.filter(({ user }) => user === "").length;
  if (nameless === drafts.length) report.decisions.push(`the person is ${names.reason}`);
  else if (nameless > 0) report.warnings.push(`rows that name no person are kept apart, under ${quote(names.user)}`);

  const logHasPresses = drafts.some(hasPresses);
  const shortNames = new Set(drafts.map(({ user, session }) => JSON.stringify([user, session])));
  const warnings = new Set<string>();
  const recordings = drafts.flatMap((draft) => {
    if (!toMilliseconds(draft, unit.name, found.clockBase)) {
      warnings.add(`the clock is too large to keep exactly, so times count from ${found.clockBase}`);
    }
    const session = (shortNames.size < drafts.length ? draft.fullSession : draft.session) || names.session;
    const parts = repair(draft, report, logHasPresses, found.batched);
    if (parts.length > 1) warnings.add("the clock starts again inside a session, so each run is its own recording");
    return parts.map((events, part) => ({
      user: draft.user || names.user,
      session: parts.length > 1 ? `${session}#${part + 1}` : session,
      ...events,
      labels: { ...names.labels, ...events.labels },
    }));
  });
  report.warnings.push(...warnings);
  report.recordings = recordings.length;
  report.events = recordings.reduce((sum, { t }) => sum + t.length, 0);
  return recordings.map((recording) => {
    const loggedSession = recording.session.replace(/#\d+$/, "");
    return { recording, file, loggedSession, layout: report.layout, unit: unit.name };
  });
}
