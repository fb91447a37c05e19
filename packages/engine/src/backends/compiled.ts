import { toOnnx } from "../compile/trace.ts";
import type { Arrays, Engine, Program, Shapes, TensorFunction } from "../engine.ts";
import { openSession, type Runtime, type Session } from "./session.ts";

/** Runs shards on other threads. */
export interface Workers {
  load(model: Uint8Array): Program;
  close(): Promise<void>;
}

// Starting workers takes about this long, so shorter jobs finish sooner without them.
const WORKER_START_MS = 100;

/** Traces functions to ONNX, and runs them on one of ONNX Runtime's providers. */
export function compiledEngine(runtime: Runtime, provider: string, device: string, workers?: Workers): Engine {
  const sessions = new Set<Promise<Session>>();
  let parallelWorkMs = 0;

  async function release(session: Promise<Session>): Promise<void> {
    if (sessions.delete(session)) await (await session.catch(() => undefined))?.release();
  }

  function compile(fn: TensorFunction, shapes: Shapes, { longRunning = false } = {}): Program {
    const model = toOnnx(fn, shapes);
    let here: Promise<Session> | undefined;
    let elsewhere: Program | undefined;
    return {
      async run(shards) {
        const results: Arrays[] = [];
        while (results.length < shards.length) {
          const isParallel = shards.length - results.length > 1;
          if (workers && isParallel && (longRunning || parallelWorkMs > WORKER_START_MS)) {
            elsewhere ??= workers.load(model);
            return results.concat(await elsewhere.run(shards.slice(results.length)));
          }
          sessions.add((here ??= openSession(runtime, model, provider)));
          const session = await here;
          const started = performance.now();
          results.push(await session.run(shards[results.length]));
          if (isParallel) parallelWorkMs += performance.now() - started;
        }
        return results;
      },
      [Symbol.dispose]() {
        elsewhere?.[Symbol.dispose]();
        if (here) void release(here);
      },
    };
  }

  async function dispose(): Promise<void> {
    await Promise.all([...[...sessions].map(release), workers?.close()]);
  }

  return {
    device,
    isGpu: provider === "cuda" || provider === "webgpu",
    compile,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
