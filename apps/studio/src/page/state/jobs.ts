import type { OutputFormat } from "@dismouse/preprocess";
import { signal, type Signal } from "@preact/signals-core";
import { explain, startThread, type Thread } from "./thread.ts";

/** Where on the page a job shows its progress and its errors. Each place runs one job at a time. */
export type Place =
  "sample" | "read" | "record" | "data-files" | "map" | "mix-files" | "anonymise" | "anonymised-files";

export type Status =
  | { state: "running"; title: string; percent?: number; cancel: () => void }
  | { state: "failed"; message: string }
  | { state: "cancelled" }
  | undefined;

const statuses = new Map<Place, Signal<Status>>();
// A worker that has finished keeps its model and its compiled graphs for the next job.
let spare: Thread | undefined;

/** The format of every table that is downloaded. */
export const format = signal<OutputFormat>("csv");

export function statusAt(place: Place): Signal<Status> {
  return statuses.getOrInsertComputed(place, () => signal());
}

/** Ends the job at a place, and clears what is shown there. */
export function forget(place: Place): void {
  const status = statusAt(place).peek();
  if (status?.state === "running") status.cancel();
  statusAt(place).value = undefined;
}

/** Runs work on a worker of its own. Gives nothing if it fails or is cancelled, and says so at its place. */
export async function runJob<Result>(
  place: Place,
  title: string,
  work: (api: Thread["api"]) => Promise<Result>,
): Promise<Result | undefined> {
  forget(place);
  const [status, thread, job] = [statusAt(place), spare ?? startThread(), new AbortController()];
  spare = undefined;
  const cancelled = Promise.withResolvers<undefined>();
  const end = (outcome: Status, { reuse = false } = {}): void => {
    if (job.signal.aborted) return;
    job.abort();
    if (reuse && !spare) spare = thread;
    else thread.worker.terminate();
    status.value = outcome;
  };
  const cancel = (): void => {
    end({ state: "cancelled" });
    cancelled.resolve(undefined);
  };
  const show = (percent?: number): void => void (status.value = { state: "running", title, percent, cancel });
  thread.worker.addEventListener(
    "message",
    ({ data }: MessageEvent<{ percent?: number }>) => data.percent && show(data.percent),
    { signal: job.signal },
  );
  show();
  try {
    const result = await Promise.race([work(thread.api), thread.failure, cancelled.promise]);
    end(undefined, { reuse: true });
    return result;
  } catch (error) {
    end({ state: "failed", message: explain(error) });
    return undefined;
  }
}

export function save(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a file in a job, and saves it. Tells whether it did. */
export async function download(
  place: Place,
  name: string,
  make: (api: Thread["api"]) => Promise<Blob>,
): Promise<boolean> {
  const file = await runJob(place, `Preparing ${name}`, make);
  if (file) save(name, file);
  return file !== undefined;
}
