import { availableParallelism } from "node:os";
import { createEngine, dense, frozen, type Device } from "@dismouse/engine";
import type { Tensor } from "@tensorflow/tfjs-core";

const SIZE = 256;
const PRODUCTS = 128;
const TRIALS = 15;

/**
 * Float32 operations a second on all cores at once, from the best run of matrix products that stay in cache. A virtual
 * machine hides its clock, so this is measured; the true peak is a few percent higher.
 */
export async function peakFlops(device: Device): Promise<number> {
  await using engine = await createEngine({ device });
  const weights = frozen({
    weight: { shape: [SIZE, SIZE], values: new Float32Array(SIZE * SIZE).map((_, i) => (1 + Math.sin(i) / 2) / SIZE) },
  });
  const chain = (x: Tensor, left: number): Tensor =>
    left === 0 ? x : chain(dense(weights, x, SIZE, { bias: false }), left - 1);
  using program = engine.compile(({ x }) => ({ y: chain(x, PRODUCTS) }), { x: [SIZE, SIZE] });
  const shards = Array.from({ length: availableParallelism() }, () => ({ x: new Float32Array(SIZE * SIZE).fill(1) }));
  let seconds = Infinity;
  for (let trial = 0; trial < TRIALS; trial++) {
    const started = performance.now();
    await program.run(shards);
    seconds = Math.min(seconds, (performance.now() - started) / 1000);
  }
  return (shards.length * PRODUCTS * 2 * SIZE ** 3) / seconds;
}
