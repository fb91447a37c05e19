import { loadPretrained } from "@dismouse/disentangle/node";
import { train } from "@dismouse/disentangle/train";
import { createEngine } from "@dismouse/engine";
import { simulate, toWindows } from "@dismouse/preprocess";
import { describe, expect, test } from "vitest";
import { SMALL_NETWORKS } from "./small.ts";

const people = simulate({ people: 2, sessions: 1, seconds: 10, seed: 3 });
const small = { ...SMALL_NETWORKS, batchSize: 4, shardSize: 4, warmupSteps: 0, steps: 4 };

describe.each([
  ["eager", { mode: "eager" }, process.env.DISMOUSE_TEST_EAGER],
  ["webgpu", { device: "webgpu" }, process.env.DISMOUSE_TEST_WEBGPU],
])("%s", (_, options, available) => {
  test.skipIf(!available).each(["default", "paper"])(
    "trains the %s preset as the compiled CPU engine does",
    async (preset) => {
      await using cpu = await createEngine({ device: "cpu", threads: 1 });
      await using other = await createEngine(options);
      const settings = { ...small, preset };
      const [expected, actual] = [
        await train({ people }, settings, { engine: cpu }),
        await train({ people }, settings, { engine: other }),
      ];
      for (const [name, value] of Object.entries(expected.history[0]))
        expect(actual.history[0][name], name).toBeCloseTo(value, 2);
    },
  );
});

test.skipIf(!process.env.DISMOUSE_TEST_WEBGPU)(
  "the shipped model gives the same codes and movement on WebGPU",
  async () => {
    await using cpu = await loadPretrained({ device: "cpu" });
    await using gpu = await loadPretrained({ device: "webgpu" });
    expect(gpu.device).toMatch(/^webgpu/);
    const windows = toWindows(people[0]);
    const [expected, actual] = [await cpu.embed(windows), await gpu.embed(windows)];
    for (const name of ["user", "nonuser"])
      expected[name].values.forEach((value, i) => expect(actual[name].values[i]).toBeCloseTo(value, 3));
    const parts = await cpu.encode(people[0]);
    const [onCpu, onGpu] = [await cpu.decode(parts), await gpu.decode(parts)].map((made) => toWindows(made)[0].track.x);
    expect(Math.max(...onCpu.map((x, i) => Math.abs(x - onGpu[i])))).toBeLessThanOrEqual(2);
  },
);
