import { loadPretrained } from "@dismouse/disentangle/node";
import { dynamicsMetrics, windowFeatures } from "@dismouse/features";
import { toWindows, type Recording } from "@dismouse/preprocess";
import { readRecordings, writeRecordings } from "@dismouse/preprocess/node";

type Call = (logs: string) => Promise<number>;

async function secondsOf(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

function onRecordings(call: (recordings: Recording[]) => Promise<number>): Call {
  return async (logs) => call(await readRecordings(logs));
}

/**
 * Library calls, each giving its own seconds without those of its preparation. The calls that generate or recognise are
 * nearly all of their commands' time, so they are not run twice.
 */
export const CALLS: Record<string, Call> = {
  readRecordings: (logs) => secondsOf(() => readRecordings(logs)),
  writeRecordings: onRecordings((recordings) => secondsOf(() => writeRecordings("out.parquet", recordings))),
  toWindows: onRecordings((recordings) => secondsOf(() => toWindows(recordings))),
  windowFeatures: onRecordings((recordings) => {
    const windows = toWindows(recordings);
    return secondsOf(() => windowFeatures(windows));
  }),
  dynamicsMetrics: onRecordings((recordings) => secondsOf(() => dynamicsMetrics(recordings))),
  "model.embed": onRecordings(async (recordings) => {
    await using model = await loadPretrained();
    const windows = toWindows(recordings);
    return await secondsOf(() => model.embed(windows));
  }),
};

if (import.meta.main) console.log(await CALLS[process.argv[2]]("logs"));
