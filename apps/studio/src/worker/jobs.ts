import { anonymise, keyTable, type Anonymised } from "@dismouse/augment";
import {
  builtInSample,
  encodeTable,
  labelNames,
  parseLogs,
  recordingTables,
  toWindows,
  windowLabel,
  type JobOptions,
  type LogFile,
  type Logs,
  type OutputFormat,
  type ParseOptions,
  type Recording,
  type Table,
  type TablePieces,
} from "@dismouse/preprocess";
import { analyse, analysisPage, mapCodes, mappedRows } from "@dismouse/report/analyse";
import { auditAnonymisation, auditPage, auditParts } from "@dismouse/report/audit";
import { embeddingTables } from "@dismouse/report/embeddings";
import { html } from "@dismouse/report/page";
import { decodeMix, mannerOf, type Mix } from "./mixing.ts";
import { openModel } from "./model.ts";

/** A window's place on both maps. */
export interface MapPoint {
  /** Its position among the recordings that were mapped. */
  recording: number;
  /** From the recording's first event. */
  startMs: number;
  labels: Map<string, string | undefined>;
  user: number[];
  nonuser: number[];
}

export interface Anonymisation {
  /** In the order of the new ids. */
  results: Omit<Anonymised, "source">[];
  key: Table;
  auditMarkup: string;
  auditPage: string;
}

let reportedPercent = 0;

/** Reports progress to the page, as the part of the whole job that lies between two percentages. */
function stage(from = 0, to = 100): JobOptions {
  return {
    onProgress(done, total) {
      const percent = Math.floor(from + ((to - from) * done) / total);
      if (percent !== reportedPercent) postMessage({ percent: (reportedPercent = percent) });
    },
  };
}

async function fileOf(table: TablePieces, format: OutputFormat): Promise<Blob> {
  return new Blob((await Array.fromAsync(encodeTable(table, format))) as BlobPart[]);
}

/** Work that may take long. It keeps no data between calls, so the page cancels it by ending the worker. */
export const jobs = {
  sample: builtInSample,

  read: (files: LogFile[], options: ParseOptions): Promise<Logs> => parseLogs(files, { ...options, ...stage() }),

  async map(recordings: Recording[]): Promise<{ points: MapPoint[]; device: string }> {
    const model = await openModel();
    const all = toWindows(recordings);
    const windows = mappedRows(all).rows.map((row) => all[row]);
    const maps = mapCodes(windows, await model.embed(windows, stage(0, 60)), stage(60, 100));
    const names = labelNames(recordings);
    const points = maps?.rows.map((row, i) => ({
      recording: recordings.indexOf(windows[row].track.recording),
      startMs: windows[row].startMs,
      labels: new Map(names.map((name) => [name, windowLabel(windows[row], name)])),
      user: maps.user[i],
      nonuser: maps.nonuser[i],
    }));
    return { points: points ?? [], device: model.device };
  },

  async anonymise(recordings: Recording[], keep: string[]): Promise<Anonymisation> {
    const model = await openModel();
    const results = await anonymise(model, recordings, { keep, ...stage(0, 70) });
    const audit = await auditAnonymisation(model, results, stage(70, 100));
    const { lead, sections, footer } = auditParts(audit);
    const bodies = sections.map(
      (section) =>
        section &&
        html`<h3>${section.title}</h3>
          ${section.body}`,
    );
    return {
      results: results.map(({ recording, placed }) => ({ recording, placed })),
      key: keyTable(results),
      auditMarkup: html`${lead}${bodies}
        <p class="muted">${footer}</p>`.markup,
      auditPage: auditPage(audit),
    };
  },

  tableFile: (table: Table, format: OutputFormat): Promise<Blob> => fileOf(table, format),

  recordingsFile: (recordings: Recording[], format: OutputFormat): Promise<Blob> =>
    fileOf(recordingTables(recordings), format),

  async embeddingsFile(recordings: Recording[], format: OutputFormat): Promise<Blob> {
    return fileOf(embeddingTables(recordings, await openModel(), stage()), format);
  },

  async reportFile(recordings: Recording[], simulated: boolean): Promise<Blob> {
    return new Blob([analysisPage(await analyse(recordings, await openModel(), stage()), { simulated })]);
  },

  async mixedFile(recording: Recording, like: Recording[], mix: Mix, format: OutputFormat): Promise<Blob> {
    const model = await openModel();
    const target = mix.blend > 0 ? await mannerOf(model, like) : undefined;
    const mixed = await decodeMix(model, await model.encode(recording, stage(0, 40)), target, mix, stage(40, 100));
    return fileOf(recordingTables([mixed]), format);
  },
};
