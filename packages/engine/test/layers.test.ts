import {
  compileRows,
  convolve,
  doubleFrames,
  flatten,
  frozen,
  groupNorm,
  halveFrames,
  scaleGradient,
  silu,
  sizeOf,
  swapBatchAndFrames,
  withGradient,
} from "@dismouse/engine";
import * as tf from "@tensorflow/tfjs-core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { largestGap, onEveryBackEnd, wave } from "./engines.ts";

const parameter = (shape, seed) => ({ shape, values: wave(sizeOf(shape), seed) });

onEveryBackEnd((context) => {
  async function differentiate(network, parameters) {
    const weights = flatten(parameters);
    using program = context.engine.compile(await withGradient(network, parameters), { weights: [weights.length] });
    const nudged = [...weights.keys()].flatMap((i) => [1e-2, -1e-2].map((h) => weights.with(i, weights[i] + h)));
    const [result, ...others] = await program.run([weights, ...nudged].map((values) => ({ weights: values })));
    const numeric = [...weights.keys()].map((i) => (others[2 * i].loss[0] - others[2 * i + 1].loss[0]) / 2e-2);
    return { ...result, numeric };
  }

  test("convolve equals the textbook sum at any size", async () => {
    const size = fc.integer({ min: 1, max: 9 });
    const property = fc.asyncProperty(size, size, size, size, async (frames, batch, inputs, outputs) => {
      const weight = parameter([3, 1, inputs, outputs], 3);
      const x = wave(batch * frames * inputs);
      const fn = (tensors) => ({
        y: swapBatchAndFrames(convolve(frozen({ weight }), swapBatchAndFrames(tensors.x), outputs, { bias: false })),
      });
      using program = compileRows(context.engine, fn, { x: [frames, inputs] }, 4);
      const expected = new Float64Array(batch * frames * outputs).map((_, i) => {
        const [row, out] = [Math.floor(i / outputs), i % outputs];
        let sum = 0;
        for (const tap of [-1, 0, 1].filter((k) => (row % frames) + k >= 0 && (row % frames) + k < frames)) {
          for (let c = 0; c < inputs; c++)
            sum += x[(row + tap) * inputs + c] * weight.values[((tap + 1) * inputs + c) * outputs + out];
        }
        return sum;
      });
      expect(largestGap((await program.run({ x })).y, expected)).toBeLessThan(1e-4);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test("groupNorm standardises each group of each window, then modulates", async () => {
    const weights = frozen({
      weight: { shape: [4], values: Float32Array.of(1, 1, 2, 2) },
      bias: { shape: [4], values: Float32Array.of(0, 0, 0, 1) },
    });
    const fn = ({ x }) => ({ y: groupNorm(weights, x, 2, { scale: tf.fill([1, 4], 3), shift: tf.fill([1, 4], 10) }) });
    using program = context.engine.compile(fn, { x: [2, 1, 4] });
    const [{ y }] = await program.run([{ x: Float32Array.of(1, 3, 10, 30, 3, 1, 30, 10) }]);
    expect(largestGap(y, [7, 13, 4, 19, 13, 7, 16, 7])).toBeLessThan(1e-3);
  });

  test("with 0 groups it only modulates", async () => {
    const fn = ({ x }) => ({
      y: groupNorm(frozen({}), x, 0, { scale: tf.fill([1, 2], 3), shift: tf.fill([1, 2], 10) }),
    });
    using program = context.engine.compile(fn, { x: [2, 1, 2] });
    const [{ y }] = await program.run([{ x: Float32Array.of(1, 3, 10, 30) }]);
    expect([...y]).toEqual([13, 19, 40, 100]);
  });

  test("written-out gradients match finite differences", async () => {
    const parameters = {
      x: parameter([4, 2, 4], 1),
      weight: parameter([4], 2),
      bias: parameter([4], 3),
      scale: parameter([2, 4], 4),
    };
    const { gradient, numeric } = await differentiate((weights) => {
      const scale = weights("scale", [2, 4]);
      const h = silu(groupNorm(weights, weights("x", [4, 2, 4]), 2, { scale, shift: tf.square(scale) }));
      return { loss: tf.sum(tf.mul(doubleFrames(halveFrames(h)), tf.tensor(wave(32, 5), [4, 2, 4]))) };
    }, parameters);
    expect(Math.max(...numeric)).toBeGreaterThan(0.1);
    expect(largestGap(gradient, numeric)).toBeLessThan(2e-3);
  });

  test.each([-1, 0, 0.5])("scaleGradient keeps the value and multiplies the gradient by %s", async (factor) => {
    const network = (weights) => ({ loss: tf.sum(tf.square(scaleGradient(weights("x", [2]), factor))) });
    const { loss, gradient } = await differentiate(network, {
      x: { shape: [2], values: Float32Array.of(1, 3) },
      unused: parameter([1], 1),
    });
    expect(loss[0]).toBe(10);
    expect(largestGap(gradient, [2 * factor, 6 * factor, 0])).toBe(0);
  });

  test("a run leaves no tensor behind", async () => {
    const before = tf.memory().numTensors;
    await differentiate((weights) => ({ loss: tf.sum(silu(weights("x", [2]))) }), { x: parameter([2], 1) });
    expect(tf.memory().numTensors).toBe(before);
  });
});
