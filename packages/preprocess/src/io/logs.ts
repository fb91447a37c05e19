import type { Recording } from "../recording.ts";
import { takeConfiguration } from "./configuration.ts";
import { joinLabels } from "./join-labels.ts";
import { parseLabelFile } from "./label-file.ts";
import { BAD_ROW } from "./layouts/layout.ts";
import { finishFile, parseFile, type ParsedFile } from "./log-file.ts";
import { tellApart, tellPeopleApart } from "./naming.ts";
import type { LogFile, ReadOptions } from "./options.ts";
import { compareNatural } from "./order.ts";
import { parseAll, type FileParser, type SkippedFile } from "./parse-all.ts";
import { relabel } from "./relabel.ts";
import { counted, someOf, type FileReport } from "./report.ts";

import { inferUnit, UnsettledUnit, type UnitChoice } from "./time-unit.ts";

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
export function parseLogs(files: LogFile[], options: ParseOptions = {}): Promise<Logs> {
  return parseLogsWith([parseFile], files, options);
}

/** {@link parseLogs}, with the files shared out among several parsers. */
export async function parseLogsWith(parsers: FileParser[], files: LogFile[], options: ParseOptions): Promise<Logs> {
  const labelFiles = await Promise.all((options.labelFiles ?? []).map((file) => parseLabelFile(file, options)));
  const { parsed, skipped } = await parseAll(parsers, files, options);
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
