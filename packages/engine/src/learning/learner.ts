import { mapValues, sizeOf, type Arrays, type Engine, type Shapes } from "../engine.ts";
import { toShards, withRows } from "../rows.ts";
import { adamStep, type AdamOptions, type AdamState, type Gradient } from "./adam.ts";
import { flatten, unflatten, withGradient } from "./gradients.ts";
import type { Network, Parameters } from "./weights.ts";

/** Settings of {@link createLearner}. */
export interface LearnerOptions extends AdamOptions {
  /** The shape of one row of each input. */
  rowShapes: Shapes;
  /** Rows that one thread takes at a time. Results depend on it, and never on the number of threads. */
  shardRows: number;
  /** The starting weights. */
  parameters: Parameters;
}

/** Trains a network with AdamW. */
export interface Learner extends Disposable {
  /** Everything that a checkpoint must hold. Write into its arrays to resume. */
  readonly state: AdamState;
  /** One update on a whole number of shards. Gives the mean over shards of each of the network's scalar outputs. */
  step(batch: Arrays, learningRate: number): Promise<Record<string, number>>;
  /** The means that {@link Learner.step} would give and the gradient, with no update. */
  evaluate(batch: Arrays): Promise<{ means: Record<string, number>; gradient: Float32Array }>;
  /** A copy of the current weights. */
  parameters(): Parameters;
}

/** The loss or its gradient is not finite. The weights are those from before the step. */
export class DivergenceError extends Error {
  override name = "DivergenceError";
}

// Bounds the memory that waiting gradients take, however large the batch.
const SHARDS_AT_ONCE = 16;

/** Compiles a network whose outputs are scalars, one of them `loss`, together with its gradient. */
export async function createLearner(engine: Engine, network: Network, options: LearnerOptions): Promise<Learner> {
  const { rowShapes, shardRows, parameters } = options;
  const weights = shareable(flatten(parameters));
  const state = { weights, mean: weights.map(() => 0), variance: weights.map(() => 0), steps: 0 };
  const shapes = { ...withRows(rowShapes, shardRows), weights: [weights.length] };
  const program = engine.compile(await withGradient(network, parameters), shapes, { longRunning: true });
  const widths = mapValues(rowShapes, sizeOf);
  const [firstInput] = Object.keys(widths);

  async function differentiate(batch: Arrays): Promise<{ means: Record<string, number>; gradient: Gradient }> {
    if (batch[firstInput].length % (widths[firstInput] * shardRows) !== 0) {
      throw new RangeError(`A batch needs a whole number of shards of ${shardRows} rows.`);
    }
    const shards = toShards(batch, widths, shardRows).map((shard) => ({ ...shard, weights }));
    const means: Record<string, number> = {};
    let total: Float32Array | undefined;
    for (let first = 0; first < shards.length; first += SHARDS_AT_ONCE) {
      for (const { gradient, ...scalars } of await program.run(shards.slice(first, first + SHARDS_AT_ONCE))) {
        total = total ? addInto(total, gradient) : gradient;
        for (const [name, [value]] of Object.entries(scalars)) means[name] = (means[name] ?? 0) + value / shards.length;
      }
    }
    return { means, gradient: { values: total as Float32Array, scale: 1 / shards.length } };
  }

  async function step(batch: Arrays, learningRate: number): Promise<Record<string, number>> {
    const { means, gradient } = await differentiate(batch);
    if (!Number.isFinite(means.loss) || !adamStep(state, gradient, learningRate, options)) {
      throw new DivergenceError(`The loss or its gradient is not finite at step ${state.steps + 1}.`);
    }
    return means;
  }

  return {
    state,
    step,
    async evaluate(batch) {
      const { means, gradient } = await differentiate(batch);
      return { means, gradient: gradient.values.map((value) => value * gradient.scale) };
    },
    parameters: () => unflatten(weights, parameters),
    [Symbol.dispose]: () => program[Symbol.dispose](),
  };
}

function addInto(total: Float32Array, term: Float32Array): Float32Array {
  for (let i = 0; i < total.length; i++) total[i] += term[i];
  return total;
}

/** The same values in shared memory, which reaches workers without a copy. Ordinary web pages have none. */
function shareable(values: Float32Array): Float32Array {
  if (typeof SharedArrayBuffer === "undefined") return values;
  const shared = new Float32Array(new SharedArrayBuffer(values.byteLength));
  shared.set(values);
  return shared;
}
