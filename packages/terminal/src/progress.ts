import type { JobOptions } from "@dismouse/preprocess";
import { SingleBar } from "cli-progress";

/** A progress bar that serves as a job's options. It is removed when it is disposed of. */
export interface Progress extends Required<Pick<JobOptions, "onProgress">>, Disposable {}

// Work that ends at once shows no bar, and a log file gets a line now and then in place of one.
const QUIET_MS = process.stderr.isTTY ? 300 : 10_000;

/** A bar with an ETA on standard error: `using bar = progress("Embedding"); await model.embed(windows, bar)`. */
export function progress(title: string): Progress {
  const bar = new SingleBar({
    format: `${title} {bar} {percentage}% · {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: QUIET_MS,
  });
  const createdMs = performance.now();
  let started = false;
  return {
    onProgress(done, total) {
      if (!started && done < total && performance.now() - createdMs > QUIET_MS) {
        bar.start(total, done);
        started = true;
      }
      if (!started) return;
      bar.setTotal(total);
      bar.update(done);
    },
    [Symbol.dispose]: () => bar.stop(),
  };
}
