import {
  createRandom,
  EventKind,
  legSamples,
  shuffle,
  simulate,
  toRoute,
  toTracks,
  toWindows,
  windowPixels,
  windowPositions,
} from "@dismouse/preprocess";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

function recordingOf(rows) {
  const column = (i) => Float64Array.from(rows, (row) => row[i]);
  const event = Uint8Array.from(rows, (row) => EventKind[row[3] ?? "move"]);
  return {
    user: "a",
    session: "1",
    t: column(0),
    x: column(1),
    y: column(2),
    event,
    button: event.map(Boolean),
    labels: {},
  };
}

const line = (fromMs, toMs, [x0, y0], [x1, y1]) =>
  Array.from({ length: (toMs - fromMs) / 10 }, (_, i) => {
    const share = ((i + 1) * 10) / (toMs - fromMs);
    return [fromMs + (i + 1) * 10, x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
  });

describe("windows", () => {
  test("frames hold the last event at 20 Hz, and scale by the recording's range", () => {
    const [window] = toWindows(
      recordingOf([
        [1000, 10, 5],
        [1020, 20, 5],
        [1050, 30, 5],
        [1151, 110, 5],
      ]),
    );
    expect([...windowPixels(window)].filter((_, i) => i % 2 === 0).slice(0, 6)).toEqual([10, 30, 30, 30, 110, 110]);
    expect([...windowPositions(window).subarray(0, 4)]).toEqual([0, 0, Math.fround(0.2), 0]);
    expect(window).toMatchObject({ padded: true, startMs: 0, moving: 2 / 159 });
  });

  test("a minute gives 53 windows, a second apart", () => {
    const windows = toWindows(recordingOf([[0, 0, 0], ...line(0, 60_000, [0, 0], [6000, 0])]));
    expect(windows.map(({ startMs }) => startMs)).toEqual(Array.from({ length: 53 }, (_, i) => 1000 * i));
    expect(windows.every(({ padded, moving }) => !padded && moving === 1)).toBe(true);
  });

  test("a year's gap splits the recording", () => {
    const year = 365 * 86_400_000;
    const tracks = toTracks(
      recordingOf([
        [0, 0, 0],
        [100, 1, 1],
        [year, 2, 2],
        [year + 50, 3, 3],
      ]),
    );
    expect(tracks.map(({ x, startMs }) => [x.length, startMs])).toEqual([
      [7, 0],
      [4, year],
    ]);
  });
});

describe("routes", () => {
  test("knots are the ends, the corners, the pauses and the clicks", () => {
    const rows = [
      [0, 0, 0],
      ...line(0, 500, [0, 0], [500, 0]),
      ...line(500, 1000, [500, 0], [500, 500]),
      [1200, 500, 500, "down"],
      [1300, 500, 500, "up"],
      ...line(1400, 1600, [500, 500], [700, 500]),
      ...line(2100, 2300, [700, 500], [900, 500]),
    ];
    const { knots, timing } = toRoute(toTracks(recordingOf(rows))[0]);
    expect(knots.map(({ x, y, events, held }) => [x, y, events.length, held])).toEqual([
      [0, 0, 0, false],
      [500, 0, 0, false],
      [500, 500, 1, true],
      [500, 500, 1, false],
      [700, 500, 0, false],
      [900, 500, 0, false],
    ]);
    expect(timing.map(Object.values)).toEqual([
      [0, 30, 0],
      [0, 30, 12],
      [6, 0, 0],
      [6, 12, 0],
      [30, 12, 0],
    ]);
  });

  test("legs cover every sample, and knots every press, release and scroll", () => {
    const property = fc.property(fc.nat(), (seed) => {
      for (const recording of simulate({ people: 1, sessions: 1, seconds: 10, seed })) {
        const [track] = toTracks(recording);
        const { knots, timing } = toRoute(track);
        expect(timing.reduce((sum, leg) => sum + legSamples(leg), 0)).toBe(track.x.length - 1);
        expect(knots.flatMap(({ events }) => events)).toEqual(
          [...recording.event.keys()].filter((i) => recording.event[i] !== EventKind.move),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

test("random streams repeat, differ from each other, and start evenly", () => {
  const order = (...key) => shuffle([...Array(20).keys()], createRandom(...key));
  expect(order(1, "a")).toEqual(order(1, "a"));
  expect(order(1, "a")).not.toEqual(order(1, "b"));
  const firsts = Array.from({ length: 4000 }, (_, step) => createRandom(0, step).normal());
  expect(firsts.reduce((sum, value) => sum + value) / 4000).toBeCloseTo(0, 1);
  expect(firsts.reduce((sum, value) => sum + value ** 2, 0) / 4000).toBeCloseTo(1, 0.8);
});
