import type { Model } from "@dismouse/disentangle";
import { InputError, toWindows, type JobOptions, type MouseWindow, type Recording } from "@dismouse/preprocess";
import type { WindowCodes } from "../embeddings.ts";
import { identifyPeople, type Identification } from "./identification.ts";
import { mapCodes, type CodeMaps } from "./maps.ts";
import { reconstructExamples, type Reconstruction } from "./reconstructions.ts";
import { describeStudy, type Study } from "./study.ts";

/** Settings of {@link analyse}. */
export interface AnalyseOptions extends JobOptions {
  /** Default 0. */
  seed?: number;
}

/** Everything that the report shows. */
export interface Analysis {
  recordings: readonly Recording[];
  windows: MouseWindow[];
  codes: WindowCodes;
  reconstructions: Reconstruction[];
  /** Absent with too few moving windows. */
  maps?: CodeMaps;
  /** Absent without two people who each have something to fit and something else to test. */
  identification?: Identification;
  study: Study;
}

const PROGRESS_TOTAL = 100;

/** Embeds every window, and works out whatever else the recordings allow. */
export async function analyse(
  recordings: readonly Recording[],
  model: Model,
  { seed = 0, signal, onProgress }: AnalyseOptions = {},
): Promise<Analysis> {
  if (recordings.length === 0) throw new InputError("There is no recording to analyse. Give one or more.");
  const stage = (from: number, to: number): JobOptions => {
    signal?.throwIfAborted();
    onProgress?.(from, PROGRESS_TOTAL);
    return {
      signal,
      onProgress: (done, total) => onProgress?.(Math.floor(from + ((to - from) * done) / total), PROGRESS_TOTAL),
    };
  };
  const windows = toWindows(recordings);
  const codes = await model.embed(windows, stage(0, 35));
  const reconstructions = await reconstructExamples(windows, model, stage(35, 40));
  const identification = await identifyPeople(windows, codes, { seed, ...stage(40, 85) });
  const maps = mapCodes(windows, codes, { seed, ...stage(85, 98) });
  const study = describeStudy(recordings);
  onProgress?.(PROGRESS_TOTAL, PROGRESS_TOTAL);
  return { recordings, windows, codes, reconstructions, maps, identification, study };
}
