import { DYNAMICS_METRIC_NAMES, dynamicsMetrics } from "@dismouse/features";
import { readRecordings, readTable } from "@dismouse/preprocess/node";
import * as fc from "fast-check";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anyRecording, named, recordingOf, through } from "./recordings.ts";
import reference from "./reference/answers.json" with { type: "json" };

const metricsOf = (recording, options) => named(dynamicsMetrics([recording], options), DYNAMICS_METRIC_NAMES);
const authors = { convention: "kuric2024" };

test.each(Object.entries(reference.dynamics))("gives NumPy's and SciPy's answers for %s events", (count, expected) => {
  const rows = reference.t.slice(0, Number(count)).map((t, i) => [t, reference.x[i], reference.y[i]]);
  const { values } = dynamicsMetrics([recordingOf(rows)]);
  expect(values).toHaveLength(121);
  expected.forEach((value, i) =>
    expect(Math.abs(values[i] - value), DYNAMICS_METRIC_NAMES[i]).toBeLessThan(1e-9 * Math.abs(value) + 1e-12),
  );
});

test.skipIf(!process.env.DISMOUSE_DATA)("kuric2024 gives the authors' numbers", async () => {
  const folder = join(import.meta.dirname, "../../../../shared/expected");
  const [, ...expected] = await readTable(join(folder, "dynamics-kuric2024.csv"));
  const { rows, values } = dynamicsMetrics(await readRecordings(join(folder, "dynamics-input.csv")), authors);
  expect([rows, ...DYNAMICS_METRIC_NAMES]).toEqual([6, ...expected.map(({ name }) => name)]);
  values.forEach((value, i) => {
    const { name, values: column } = expected[i % 121];
    const answer = column[Math.floor(i / 121)];
    expect(Math.abs(value - answer), name).toBeLessThanOrEqual(1e-8 * Math.abs(answer));
  });
});

test("the conventions differ where the documentation says", () => {
  const leftwardWithRest = through([
    [30, 0],
    [20, 1],
    [20, 1],
    [10, 0],
  ]);
  expect(metricsOf(leftwardWithRest)).toMatchObject({
    velocity_x_min: -1,
    flip_x_count: 0,
    flip_y_count: 1,
    corner_count: 0,
    pace_min: 10 / Math.hypot(10, 1),
  });
  expect(metricsOf(leftwardWithRest).velocity_angular_max).toBeCloseTo((2 * Math.atan(0.1)) / 10, 12);
  expect(metricsOf(leftwardWithRest, authors)).toMatchObject({
    velocity_x_min: 0,
    flip_x_count: 3,
    corner_count: 1,
    pace_min: 0,
  });
});

test("a corner is more than a right angle, either way", () => {
  const corners = (x, y) =>
    metricsOf(
      through([
        [0, 0],
        [3, 4],
        [3 + x, 4 + y],
      ]),
    ).corner_count;
  expect([corners(-4, 3), corners(4, -3), corners(-5, 3), corners(3, -4), corners(-3, -4)]).toEqual([0, 0, 1, 1, 1]);
});

test("angles are atan2's", () => {
  const step = fc.integer({ min: -5000, max: 5000 }).map((value) => value / 8);
  fc.assert(
    fc.property(step, step, (dx, dy) => {
      fc.pre(dx !== 0 || dy !== 0);
      expect(
        metricsOf(
          through([
            [0, 0],
            [dx, dy],
          ]),
        ).angle_mean,
      ).toBeCloseTo(Math.atan2(dy, dx), 14);
    }),
    { seed: 1 },
  );
});

test("with targets marked, the ideal path goes target by target", () => {
  const points = [
    [0, 0],
    [15, 0],
    [30, 0],
    [30, 20],
    [30, 40],
  ];
  const target = [
    { startMs: 0, endMs: 30, value: "1" },
    { startMs: 30, endMs: Infinity, value: "2" },
  ];
  expect(metricsOf(through(points))).toMatchObject({ distance_ratio: 50 / 70, deviation_max: 24 });
  expect(metricsOf(through(points, { intervals: { target } }))).toMatchObject({ distance_ratio: 1, deviation_max: 0 });
});

test("what one sample or a still cursor leaves undefined is NaN", () => {
  expect(metricsOf(through([[5, 5]]))).toMatchObject({
    velocity_mean: NaN,
    distance_sum: 0,
    duration_sum: 0,
    distance_ratio: NaN,
  });
  expect(metricsOf(through(new Array(12).fill([5.1, 5.3])))).toMatchObject({
    velocity_max: 0,
    velocity_smooth_max: 0,
    duration_sum: 110,
    pace_mean: NaN,
    angle_mean: NaN,
    deviation_max: NaN,
    distance_ratio: NaN,
  });
});

test("no metric depends on the clock's origin, the screen's, or the other recordings", () => {
  fc.assert(
    fc.property(anyRecording, anyRecording, (recording, other) => {
      const moved = { ...recording, t: recording.t.map((t) => t + 1.7e12), x: recording.x.map((x) => x - 1000) };
      expect(named(dynamicsMetrics([other, moved]), DYNAMICS_METRIC_NAMES, 1)).toEqual(metricsOf(recording));
    }),
    { seed: 1 },
  );
});
