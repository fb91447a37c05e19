import {
  mapValues,
  sizeOf,
  type Arrays,
  type Engine,
  type Program,
  type Shapes,
  type TensorFunction,
} from "./engine.ts";

/** Runs a function on any number of rows. */
export interface RowProgram extends Disposable {
  run(inputs: Arrays): Promise<Arrays>;
}

const GPU_SHARD_ROWS = 256;

/**
 * Compiles a function that treats each row of its inputs on its own. `rowShapes` leave out the leading row axis, which
 * every input and output has. Rows run in shards of `shardRows`; choose it so that a shard's tensors fit the cache.
 */
export function compileRows(engine: Engine, fn: TensorFunction, rowShapes: Shapes, shardRows = 8): RowProgram {
  const programs = new Map<number, Program>();
  const widths = mapValues(rowShapes, sizeOf);
  const largest = engine.isGpu ? GPU_SHARD_ROWS : shardRows;
  return {
    async run(inputs) {
      const rows = countRows(inputs, widths);
      const size = Math.min(largest, 2 ** Math.ceil(Math.log2(rows)));
      const program = programs.getOrInsertComputed(size, () => engine.compile(fn, withRows(rowShapes, size)));
      const results = await program.run(toShards(inputs, widths, size));
      return mapValues(results[0], (first, name) => {
        const joined = new Float32Array((first.length / size) * rows);
        results.forEach((result, i) =>
          joined.set(result[name].subarray(0, joined.length - i * first.length), i * first.length),
        );
        return joined;
      });
    },
    [Symbol.dispose]() {
      for (const program of programs.values()) program[Symbol.dispose]();
    },
  };
}

/** Puts a leading axis of `rows` on every shape. */
export function withRows(rowShapes: Shapes, rows: number): Shapes {
  return mapValues(rowShapes, (shape) => [rows, ...shape]);
}

/** Copies rows into shards of one size. The last is filled with zeros. */
export function toShards(inputs: Arrays, widths: Record<string, number>, size: number): Arrays[] {
  return Array.from({ length: Math.ceil(countRows(inputs, widths) / size) }, (_, i) =>
    mapValues(widths, (width, name) => {
      const shard = new Float32Array(size * width);
      shard.set(inputs[name].subarray(i * shard.length, (i + 1) * shard.length));
      return shard;
    }),
  );
}

function countRows(inputs: Arrays, widths: Record<string, number>): number {
  const counts = mapValues(widths, (width, name) => (inputs[name]?.length ?? 0) / width);
  const [rows, ...others] = Object.values(counts);
  if (!Number.isInteger(rows) || rows < 1 || others.some((count) => count !== rows)) {
    throw new RangeError(`Every input needs the same whole number of rows, at least 1. Got ${JSON.stringify(counts)}.`);
  }
  return rows;
}
