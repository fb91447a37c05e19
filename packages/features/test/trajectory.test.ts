import { toTrajectory, TRAJECTORY_MEASURE_NAMES, trajectoryMeasures } from "@dismouse/features";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyRecording, named, recordingOf, through } from "./recordings.ts";

const measuresOf = (recording, options) => named(trajectoryMeasures([recording], options), TRAJECTORY_MEASURE_NAMES);

// Straight up the screen, then left: a 300–400–500 triangle.
const detour = [
  [0, 0],
  [0, 0],
  [0, -400],
  [-300, -400],
];

test("a triangle has its closed form, whichever corner it ends in", () => {
  for (const [flipX, flipY] of [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ]) {
    const trial = through(detour.map(([x, y]) => [640 + flipX * x, 512 + flipY * y]));
    const shape = { MAD: 240, MAD_time: 20, MD_above: 240, MD_below: 0, AD: 60, AUC: 60_000, total_dist: 700 };
    expect(measuresOf(trial)).toMatchObject({
      ...shape,
      xpos_min: -300,
      ypos_max: 400,
      RT: 30,
      initiation_time: 10,
      idle_time: 10,
      vel_max: 40,
    });
    expect(measuresOf(trial, { mirror: false, alignStart: false })).toMatchObject({
      ...shape,
      xpos_max: flipX < 0 ? 940 : 640,
    });
  }
});

test("a bulge away from the other option is negative", () => {
  expect(
    measuresOf(
      through([
        [0, 0],
        [-300, 0],
        [-300, -400],
      ]),
    ),
  ).toMatchObject({ MAD: -240, MD_above: 0, AUC: -60_000 });
});

test.each([-3, -1e-9, 0, 1e-9, 3])("a near-vertical path that ends %s px aside keeps its sign", (aside) => {
  const { MAD, AUC } = measuresOf(
    through([
      [0, 0],
      [100, -300],
      [aside, -600],
    ]),
  );
  expect(Math.abs(MAD - 100)).toBeLessThan(2);
  expect(Math.abs(AUC - 30_000)).toBeLessThan(500);
});

test("flips turn round, and reversals cross the start", () => {
  const trial = through([0, 5, 5, 9, 0, -4, 3, -200].map((x, i) => [x, -50 * i]));
  expect(measuresOf(trial)).toMatchObject({ xpos_flips: 3, xpos_reversals: 3, ypos_flips: 0, ypos_reversals: 0 });
});

test("a logger that writes only on movement gives the timing of one that writes at a fixed rate", () => {
  const rows = Array.from({ length: 100 }, (_, i) => [10 * i, -Math.max(0, i - 40) * 3, -Math.max(0, i - 40) * 4]);
  const [fixed, sparse] = [rows, rows.filter((_, i) => i === 0 || i > 40)].map((kept) => measuresOf(recordingOf(kept)));
  expect(fixed).toMatchObject({ initiation_time: 400, idle_time: 400 });
  expect({ ...sparse, AD: 0 }).toEqual({ ...fixed, AD: 0 });
});

test("resamples evenly in time, and along the path", () => {
  expect([...toTrajectory(through(detour), { timeSteps: 7 }).y]).toEqual([0, 0, 0, 200, 400, 400, 400]);
  expect([...toTrajectory(through(detour), { lengthSteps: 8 }).x]).toEqual([0, 0, 0, 0, 0, -100, -200, -300]);
});

test("sample entropy follows its definition, and pools only when asked", () => {
  const steps = Array.from({ length: 100 }, (_, i) => -((i * i) % 7 > 1 ? 5 : i % 3));
  const trial = through([0, ...steps].map((_, i) => [steps.slice(0, i).reduce((a, b) => a + b, 0), -i]));
  const matches = (length) => {
    const runs = Array.from({ length: 97 }, (_, i) => steps.slice(i, i + length).join());
    return runs.flatMap((run, i) => runs.slice(i + 1).filter((other) => other === run)).length;
  };
  const wild = through(steps.map((step, i) => [step * 50, -i]));
  const entropyBeside = (options) =>
    named(trajectoryMeasures([trial, wild], options), TRAJECTORY_MEASURE_NAMES).sample_entropy;
  expect(entropyBeside()).toBeCloseTo(-Math.log(matches(4) / matches(3)), 12);
  expect(entropyBeside()).toBeGreaterThan(0);
  expect(entropyBeside({ poolEntropy: true })).toBe(0);
});

test("a cursor that never moves has no deviation, initiation or entropy", () => {
  expect(
    measuresOf(
      through([
        [5, 5],
        [5, 5],
      ]),
    ),
  ).toMatchObject({ MAD: NaN, AUC: NaN, initiation_time: NaN, sample_entropy: NaN, RT: 10, idle_time: 10 });
});

test("a trial's measures depend on neither the other trials nor its origin", () => {
  fc.assert(
    fc.property(anyRecording, anyRecording, (trial, other) => {
      const moved = { ...trial, t: trial.t.map((t) => t + 1e9), x: trial.x.map((x) => x - 400) };
      expect(named(trajectoryMeasures([other, moved]), TRAJECTORY_MEASURE_NAMES, 1)).toEqual(measuresOf(trial));
    }),
    { seed: 1 },
  );
});
