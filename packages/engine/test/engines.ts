import { createEngine } from "@dismouse/engine";
import { afterAll, beforeAll, describe } from "vitest";

const BACK_ENDS = [
  { name: "compiled", options: { device: "cpu" }, available: true },
  { name: "eager", options: { mode: "eager" }, available: process.env.DISMOUSE_TEST_EAGER },
  { name: "webgpu", options: { device: "webgpu" }, available: process.env.DISMOUSE_TEST_WEBGPU },
];

/** Runs one suite on every back end. Those that need a native set-up skip visibly without it. */
export function onEveryBackEnd(suite) {
  for (const { name, options, available } of BACK_ENDS) {
    describe.skipIf(!available)(name, () => {
      const context = { name };
      beforeAll(async () => {
        context.engine = await createEngine(options);
      });
      afterAll(() => context.engine.dispose());
      suite(context);
    });
  }
}

export function wave(length, seed = 1) {
  return Float32Array.from({ length }, (_, i) => Math.sin(seed * 12.9898 + i * i * 0.7 + i * 78.233));
}

export function largestGap(a, b) {
  if (a.length !== b.length) return Infinity;
  return Array.from(a).reduce((gap, value, i) => Math.max(gap, Math.abs(value - b[i])), 0);
}
