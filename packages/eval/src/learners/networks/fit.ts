import { compileRows, createEngine, createLearner, frozen, initialise, withRows } from "@dismouse/engine";
import type { Network, Parameters, Weights } from "@dismouse/engine";
import { createRandom, shuffle, type Matrix, type Random } from "@dismouse/preprocess";
import type { Tensor } from "@tensorflow/tfjs-core";
import { checkpoint, type FitOptions } from "../learner.ts";

/** How a network is trained with Adam. */
export interface Schedule extends FitOptions {
  steps: number;
  batch: number;
  learningRate: number;
  /** Stop early after this many epochs in which the loss has not fallen by 1e-4. */
  patience?: number;
  /** The width of an input `noise`, drawn anew at each step. */
  noise?: number;
}

/** Minimises a network's `loss` over batches of rows, which are shuffled every epoch. */
export async function fitNetwork(
  network: Network,
  tables: Record<string, Matrix>,
  schedule: Schedule,
): Promise<Parameters> {
  const { steps, learningRate, patience = Infinity, noise = 0, seed = 0 } = schedule;
  const inputs = Object.entries(tables).map(([name, x]) => ({ name, ...x, values: new Float32Array(x.values) }));
  const { rows } = inputs[0];
  const size = Math.min(schedule.batch, rows);
  const rowShapes = Object.fromEntries(inputs.map(({ name, columns }) => [name, [columns]]));
  if (noise > 0) rowShapes.noise = [noise];
  const random = createRandom(seed, "network");
  const parameters = initialise(network, withRows(rowShapes, size), random.normal);
  // A step of these small networks takes less time than handing it to another thread.
  await using engine = await createEngine({ device: "cpu", threads: 1 });
  using learner = await createLearner(engine, network, { rowShapes, shardRows: size, parameters });
  const batch = Object.fromEntries(
    Object.entries(rowShapes).map(([name, [width]]) => [name, new Float32Array(size * width)]),
  );
  const order = shuffledForever(rows, random);
  const drawn = new Int32Array(size);
  const epochSteps = Math.ceil(rows / size);
  let [lowest, stale, epochLoss] = [Infinity, 0, 0];
  for (let step = 1; step <= steps && stale <= patience; step++) {
    for (let i = 0; i < size; i++) drawn[i] = order.next().value;
    for (const input of inputs) gather(input, drawn, batch[input.name]);
    if (noise > 0) batch.noise = batch.noise.map(random.normal);
    epochLoss += (await learner.step(batch, learningRate)).loss / epochSteps;
    if (step % epochSteps === 0) {
      stale = epochLoss > lowest - 1e-4 ? stale + 1 : 0;
      [lowest, epochLoss] = [Math.min(lowest, epochLoss), 0];
    }
    await checkpoint(schedule, step, steps);
  }
  return learner.parameters();
}

/** Applies a trained function of rows, `[rows, columns]` to `[rows, outputs]`. */
export async function runNetwork(
  forward: (weights: Weights, x: Tensor) => Tensor,
  parameters: Parameters,
  { rows, columns, values }: Matrix,
): Promise<Matrix<Float32Array>> {
  if (rows === 0) return { rows, columns: 0, values: new Float32Array(0) };
  await using engine = await createEngine({ device: "cpu", threads: 1 });
  using program = compileRows(engine, ({ x }) => ({ y: forward(frozen(parameters), x) }), { x: [columns] }, 128);
  const { y } = await program.run({ x: new Float32Array(values) });
  return { rows, columns: y.length / rows, values: y };
}

function gather({ values, columns }: Matrix<Float32Array>, rows: Int32Array, into: Float32Array): void {
  for (let i = 0, at = 0; i < rows.length; i++) {
    for (let from = rows[i] * columns, end = from + columns; from < end; from++) into[at++] = values[from];
  }
}

function* shuffledForever(rows: number, random: Random): Generator<number, never> {
  const order = Int32Array.from({ length: rows }, (_, row) => row);
  for (;;) yield* shuffle(order, random);
}
