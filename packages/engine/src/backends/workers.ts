import { extname } from "node:path";
import type { Piscina } from "piscina";
import { WorkerError, type Arrays } from "../engine.ts";
import type { Workers } from "./compiled.ts";
import type { Task } from "./worker.ts";

/** A pool with one single-threaded runtime a worker. It starts on first use. */
export function createWorkers(threads: number): Workers {
  const filename = new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href;
  const alive = new Set<number>();
  let programs = 0;
  let starting: Promise<Piscina<Task, Arrays[]>> | undefined;
  let started: Piscina<Task, Arrays[]> | undefined;

  async function start(): Promise<Piscina<Task, Arrays[]>> {
    const { Piscina } = await import("piscina");
    // A worker that dies while idle is replaced; one that dies at work rejects its task.
    started = new Piscina<Task, Arrays[]>({ filename, minThreads: threads, maxThreads: threads }).on(
      "error",
      () => undefined,
    );
    return started;
  }

  return {
    load(bytes) {
      const id = programs++;
      // Shared memory travels with every task for free, so any worker can take any task.
      const model = new Uint8Array(new SharedArrayBuffer(bytes.length));
      model.set(bytes);
      alive.add(id);
      return {
        async run(shards) {
          // Without a wait, tasks leave at once and the caller can prepare more while they run.
          const pool = started ?? (await (starting ??= start()));
          // A worker idles while this thread hands it a task, so each gets its whole share at once.
          const share = Math.ceil(shards.length / threads);
          const tasks = Array.from({ length: Math.ceil(shards.length / share) }, (_, i) =>
            pool.run({ id, model, shards: shards.slice(i * share, (i + 1) * share), alive }),
          );
          const results = await Promise.all(tasks).catch((cause: Error) => {
            throw new WorkerError(`A worker thread stopped (${cause.message}).`, { cause });
          });
          return results.flat();
        },
        [Symbol.dispose]: () => void alive.delete(id),
      };
    },
    close: async () => (await starting)?.destroy(),
  };
}
