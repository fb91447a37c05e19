import { InputError } from "../errors.ts";
import type { Recording } from "../recording.ts";
import { takeConfiguration } from "./configuration.ts";
import { joinLabels } from "./join-labels.ts";
import { parseLabelFile } from "./label-file.ts";
import { BAD_ROW } from "./layouts/layout.ts";
import { finishFile, parseFile, type ParsedFile } from "./log-file.ts";
import { tellApart, tellPeopleApart } from "./naming.ts";
import type { LogFile, ReadOptions } from "./options.ts";
import { compareNatural } from "./order.ts";
import { relabel } from "./relabel.ts";
import { counted, NotALog, someOf, type FileReport } from "./report.ts";
import { inferUnit, UnsettledUnit, type UnitChoice } from "./time-unit.ts";

// Inside a folder, scripts and documents are skipped unread: a README may well quote a table of positions.
const NEVER_A_LOG =
  /(^|\/)(readme|licen[cs]e)[^/]*$|\.(md|rst|html?|pdf|docx?|tex|py|ipynb|r|rmd|m|[cm]?[jt]s|sh|bat|ya?ml|toml|png|jpe?g|svg)$/i;

/** A file in a folder that was not read. */
export interface SkippedFile {
  name: string;
  reason: string;
}

/** Recordings, with the account of how they were read. */
export interface Logs {
  /** In natural order of person, then session. No two have the same person and session. */
  recordings: Recording[];
  files: FileReport[];
  skipped: SkippedFile[];
  /** What may surprise: renamed sessions, labels that match nothing, and the like. */
  warnings: string[];
  /** All that a person should be told: skipped files, the sums of dropped and repaired rows, and the warnings. */
  notices: string[];
}

/** Settings of {@link parseLogs}. */
export interface ParseOptions extends ReadOptions {
  /** Tables of labels for people, sessions or intervals, to join to the recordings. */
  labelFiles?: LogFile[];
}

/** Reads mouse logs of any layout. Progress counts bytes. */
export async function parseLogs(files: LogFile[], options: ParseOptions = {}): Promise<Logs> {
  const labelFiles = await Promise.all((options.labelFiles ?? []).map((file) => parseLabelFile(file, options)));
  const { parsed, skipped } = await parseAll(files, options);
  const units = chooseUnits(parsed, options);
  const sourced = parsed.flatMap((one, index) => finishFile(one, units[index], options));
  const reports = parsed.map(({ report }) => report);
  const recordings = sourced.map(({ recording }) => recording);
  for (const recording of recordings) relabel(recording, options);
  const warnings = [...fileWarnings(reports), ...tellPeopleApart(sourced), ...tellApart(sourced)];
  for (const file of labelFiles) warnings.push(...joinLabels(sourced, file));
  for (const recording of recordings) takeConfiguration(recording, options);
  recordings.sort((a, b) => compareNatural(a.user, b.user) || compareNatural(a.session, b.session));
  return { recordings, files: reports, skipped, warnings, notices: [...summarise(reports, skipped), ...warnings] };
}

async function parseAll(
  files: LogFile[],
  options: ReadOptions,
): Promise<{ parsed: ParsedFile[]; skipped: SkippedFile[] }> {
  const total = files.reduce((sum, { data }) => sum + data.size, 0);
  const parsed: ParsedFile[] = [];
  const skipped: SkippedFile[] = [];
  let done = 0;
  let refusal: NotALog | undefined;
  for (const file of files) {
    const onProgress = (bytes: number): void => options.onProgress?.(done + bytes, total);
    try {
      if (file.inFolder && NEVER_A_LOG.test(file.name))
        skipped.push({ name: file.name, reason: "it is a script or a document" });
      else parsed.push(await parseFile(file, { ...options, onProgress }));
    } catch (error) {
      if (!(error instanceof NotALog && file.inFolder)) throw error;
      skipped.push({ name: file.name, reason: error.reason });
      refusal ??= error;
    }
    onProgress(file.data.size);
    done += file.data.size;
  }
  if (parsed.length > 0) return { parsed, skipped };
  const example = refusal?.message ?? `Give logs, not ${someOf(skipped.map(({ name }) => name)) || "an empty list"}.`;
  throw new InputError(`No mouse log is among the ${counted(files.length, "file")} given. ${example}`);
}

// A file too short to settle its own unit follows the files that have its header, if they all agree.
function chooseUnits(parsed: ParsedFile[], { timeUnit }: ReadOptions): UnitChoice[] {
  const own = parsed.map(({ file, found, report }) => {
    if (timeUnit && !found.unitIsFixed) return { name: timeUnit, reason: "it was given" };
    try {
      return found.unit ?? inferUnit(file.name, report.columns.t ?? "", found);
    } catch (error) {
      if (error instanceof UnsettledUnit) return error;
      throw error;
    }
  });
  const headers = parsed.map(({ header }) => JSON.stringify(header));
  return own.map((choice, index) => {
    if (!(choice instanceof UnsettledUnit)) return choice;
    const alike = own.flatMap((other, k) =>
      headers[k] !== headers[index] || other instanceof UnsettledUnit ? [] : [other.name],
    );
    if (new Set(alike).size !== 1) throw choice;
    return { name: alike[0], reason: "files with the same header have it" };
  });
}

/** The sum over files of each reason for which rows were dropped, or repaired. */
export function sumTallies(files: FileReport[], kind: "dropped" | "repaired"): FileReport["dropped"] {
  const sums: FileReport["dropped"] = {};
  for (const file of files) {
    for (const [reason, { count, first = file.name }] of Object.entries(file[kind])) {
      (sums[reason] ??= { count: 0, first }).count += count;
    }
  }
  return sums;
}

function summarise(files: FileReport[], skipped: SkippedFile[]): string[] {
  const notices: string[] = [];
  if (skipped.length > 0) {
    const names = someOf(
      skipped.map(({ name }) => name),
      3,
    );
    notices.push(`Skipped ${counted(skipped.length, "file")} with no mouse positions: ${names}.`);
  }
  for (const [kind, verb] of [
    ["dropped", "Dropped"],
    ["repaired", "Repaired"],
  ] as const) {
    for (const [reason, { count, first }] of Object.entries(sumTallies(files, kind))) {
      if (reason === "blank row") continue;
      notices.push(`${verb} ${counted(count, "row")}: ${reason}${reason === BAD_ROW ? `, first at ${first}` : ""}.`);
    }
  }
  return notices;
}

function fileWarnings(files: FileReport[]): string[] {
  const warned = files.flatMap(({ name, warnings }) => warnings.map((warning) => ({ name, warning })));
  return Array.from(
    Map.groupBy(warned, (one) => one.warning),
    ([warning, where]) =>
      `${someOf(
        where.map(({ name }) => name),
        1,
      )}: ${warning}.`,
  );
}
