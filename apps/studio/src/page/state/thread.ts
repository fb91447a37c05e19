import { wrap, type Remote } from "comlink";
import type { WorkerApi } from "../../worker/main.ts";

/** A worker, and what it offers. */
export interface Thread {
  worker: Worker;
  api: Remote<WorkerApi>;
  /** Rejects if the worker does not load, in which case no call would ever be answered. */
  failure: Promise<never>;
}

export function startThread(): Thread {
  const worker = new Worker(`studio-worker.js${location.search}`, { type: "module" });
  const { promise: failure, reject } = Promise.withResolvers<never>();
  worker.addEventListener("error", ({ message = "its script did not load" }) =>
    reject(new Error(`The worker stopped: ${message}.`)),
  );
  return { worker, api: wrap(worker), failure };
}

/** An error in words for the page. */
export function explain(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === "InputError" || name === "DeviceError") return message;
  return `That failed. ${message.replace(/\.?$/, ".")} Check that the studio's server is still running, or try less data.`;
}
