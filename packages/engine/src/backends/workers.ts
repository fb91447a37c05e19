import { extname } from "node:path";
import { Tinypool } from "tinypool";
import { WorkerError, type Arrays } from "../engine.ts";
import type { Workers } from "./compiled.ts";
import type { Task } from "./worker.ts";

/** A pool with one single-threaded runtime a worker. It starts on first use. */
export function createWorkers(threads: number): Workers {
  const filename = new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href;
  const alive = new Set<number>();
  let programs = 0;
  let pool: Tinypool | undefined;
  return {
    load(bytes) {
      const id = programs++;
      // Shared memory travels with every task for free, so any worker can take any task.
      const model = new Uint8Array(new SharedArrayBuffer(bytes.length));
      model.set(bytes);
      alive.add(id);
      const workers = (pool ??= new Tinypool({ filename, minThreads: threads, maxThreads: threads }));
      const runShard = (inputs: Arrays): Promise<Arrays> =>
        (workers.run({ id, model, inputs, alive } satisfies Task) as Promise<Arrays>).catch((cause: Error) => {
          throw new WorkerError(`A worker thread stopped (${cause.message}).`, { cause });
        });
      return { run: (shards) => Promise.all(shards.map(runShard)), [Symbol.dispose]: () => void alive.delete(id) };
    },
    close: async () => pool?.destroy(),
  };
}
