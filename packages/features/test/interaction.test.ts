import { INTERACTION_MEASURE_NAMES, interactionMeasures } from "@dismouse/features";
import { Button, EventKind } from "@dismouse/preprocess";
import { expect, test } from "vitest";
import { named, recordingOf } from "./recordings.ts";

const { down, up, scroll } = EventKind;
const measuresOf = (rows, options) =>
  named(interactionMeasures([recordingOf(rows)], options), INTERACTION_MEASURE_NAMES);
const click = (t, x, heldMs, button = Button.left) => [
  [t, x, 0, down, button],
  [t + heldMs, x, 0, up, button],
];

const session = [
  ...[click(0, 0, 80), click(200, 2, 100), click(400, 2, 60), click(600, 2, 120, Button.right)].flat(),
  [2000, 10, 0, down, Button.left],
  [2100, 40, 40],
  [2300, 10, 0, up, Button.left],
  ...[2400, 2450, 3400].map((t) => [t, 10, 0, scroll]),
  [3700, 10, 0],
  [4000, 10, 0],
];

test("counts what happened in a scripted session", () => {
  expect(measuresOf(session)).toMatchObject({
    duration: 4000,
    click_count: 4,
    left_click_count: 3,
    right_click_count: 1,
    double_click_count: 1,
    clicks_per_minute: 60,
    hold_time_mean: 90,
    hold_time_median: 90,
    drag_count: 1,
    drag_distance_mean: 100,
    drag_time_mean: 300,
    scroll_count: 3,
    scroll_burst_count: 2,
    pause_count: 3,
    pause_time_max: 1280,
    pause_time_sum: 1280 + 950 + 600,
  });
});

test("thresholds can be set", () => {
  expect(measuresOf(session, { pauseMs: 1000, doubleClickMs: 100, dragPixels: 60 })).toMatchObject({
    pause_count: 1,
    double_click_count: 0,
    drag_count: 0,
  });
});

test("a press with no release is a click with no hold time, and a release with no press is nothing", () => {
  expect(
    measuresOf([
      [0, 0, 0, up, 1],
      [10, 0, 0, down, 1],
      [20, 90, 0],
      [30, 90, 0, down, 1],
    ]),
  ).toMatchObject({ click_count: 2, drag_count: 0, hold_time_mean: NaN });
});
