import { motionFeatures, WINDOW_FEATURE_NAMES, windowFeatures } from "@dismouse/features";
import { rowOf, toWindows } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyRecording, named, recordingOf } from "./recordings.ts";
import reference from "./reference/answers.json" with { type: "json" };

test("gives NumPy's answers", () => {
  const features = windowFeatures(
    toWindows(recordingOf(reference.t.map((t, i) => [t, reference.x[i], reference.y[i]]))),
  );
  expect([features.rows, features.columns]).toEqual([reference.window.length, 75]);
  reference.window.flat().forEach((value, i) => {
    expect(Math.abs(features.values[i] - value), WINDOW_FEATURE_NAMES[i % 75]).toBeLessThan(
      1e-6 * Math.abs(value) + 1e-9,
    );
  });
});

test("a circle has its closed form", () => {
  const circle = recordingOf(
    Array.from({ length: 161 }, (_, i) => [50 * i, 100 * Math.cos(i / 10), 100 * Math.sin(i / 10)]),
  );
  expect(named(windowFeatures(toWindows(circle)), WINDOW_FEATURE_NAMES)).toMatchObject({
    speed_mean: expect.closeTo(4000 * Math.sin(0.05), 3),
    angular_speed_median: expect.closeTo(2, 4),
    curvature_mean: expect.closeTo(0.01, 4),
    travel_distance_max: expect.closeTo(159 * 200 * Math.sin(0.05), 2),
    straight_distance_max: expect.closeTo(200, 1),
  });
});

test("a cursor at rest has a place and no motion", () => {
  const features = windowFeatures(toWindows(recordingOf([[0, 5, 7]])));
  expect([...features.values.subarray(0, 10)]).toEqual([5, 5, 5, 5, 0, 7, 7, 7, 7, 0]);
  expect([...motionFeatures(features).values]).toEqual(new Array(65).fill(0));
});

test("a window's features are finite, and the same whatever comes before it", () => {
  fc.assert(
    fc.property(anyRecording, fc.constantFrom(350, 1000, 3000), (recording, strideMs) => {
      const windows = toWindows(recording, { strideMs });
      const together = windowFeatures(windows);
      expect(together.values.every(Number.isFinite)).toBe(true);
      windows.forEach((window, row) =>
        expect(windowFeatures([window]).values.join()).toBe(rowOf(together, row).join()),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
