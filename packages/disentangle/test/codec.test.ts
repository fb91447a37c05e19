import { loadPretrained } from "@dismouse/disentangle/node";
import { boundsOf, EventKind, excerpt, simulate, toTracks, toWindows } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";

const model = await loadPretrained({ threads: 1 });
afterAll(() => model.dispose());

const recordings = simulate({ people: 2, sessions: 1, seconds: 20, seed: 5 });
const [recording] = recordings;
const duration = ({ t }) => t.at(-1) - t[0];
const clicks = ({ event, button, x, y }) =>
  [...event.keys()].filter((i) => event[i] !== EventKind.move).map((i) => [event[i], button[i], x[i], y[i]]);
const recordingOf = (t, x, y, event = t.map(() => 0)) => ({
  user: "a",
  session: "1",
  labels: {},
  t: Float64Array.from(t),
  x: Float64Array.from(x),
  y: Float64Array.from(y),
  event: Uint8Array.from(event),
  button: Uint8Array.from(event, Boolean),
});

function pixelError(a, b) {
  const [first, second] = [a, b].map((one) => toTracks(one).flatMap(({ x, y }) => [...x, ...y]));
  expect(second).toHaveLength(first.length);
  return Math.sqrt(first.reduce((sum, value, i) => sum + (value - second[i]) ** 2, 0) / first.length);
}

describe("reconstruction", () => {
  test("stays within pixels, with the same clock, labels and clicks", async () => {
    const rebuilt = await model.decode(await model.encode(recordings));
    recordings.forEach((source, i) => {
      expect(pixelError(source, rebuilt[i])).toBeLessThan(2);
      expect(clicks(rebuilt[i])).toEqual(clicks(source));
      expect(rebuilt[i].t.filter((_, j) => rebuilt[i].event[j])).toEqual(source.t.filter((_, j) => source.event[j]));
      expect([rebuilt[i].t[0], rebuilt[i].t.at(-1), rebuilt[i].labels]).toEqual([
        source.t[0],
        source.t.at(-1),
        source.labels,
      ]);
    });
  });

  test.each([
    ["one event", recordingOf([5], [1], [2])],
    ["a cursor that never moves", recordingOf([0, 100, 9000], [3, 3, 3], [4, 4, 4])],
    ["a click alone", recordingOf([0, 3, 90], [3, 3, 3], [4, 4, 4], [1, 2, 1])],
    [
      "a long break and a year's gap",
      recordingOf([0, 50, 40_000, 40_050, 3e10, 3e10 + 100], [0, 9, 20, 31, 40, 52], [0, 0, 0, 0, 0, 0]),
    ],
    ["fractions of a pixel", recordingOf([0, 50, 100, 600], [0.25, 10.5, 20.125, 20.125], [-3.3, -1.1, 7.7, 7.7])],
  ])("copes with %s", async (_, source) => {
    const rebuilt = await model.decode(await model.encode(source));
    expect(pixelError(source, rebuilt)).toBeLessThan(1);
    expect(duration(rebuilt)).toBe(duration(source));
    expect(clicks(rebuilt)).toEqual(clicks(source));
  });
});

describe("new chance", () => {
  test("any excerpt keeps its clicks, its ends, its order and its screen", async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...recordings),
      fc.nat(15_000),
      fc.nat(5000),
      fc.nat(),
      async (whole, fromMs, lengthMs, seed) => {
        const source = excerpt(whole, whole.t[0] + fromMs, whole.t[0] + fromMs + lengthMs);
        const made = await model.decode(
          { ...(await model.encode(source, { invert: false })), chance: {} },
          { seed, steps: 3 },
        );
        const { left, top, width, height } = boundsOf(made);
        expect(clicks(made)).toEqual(clicks(source));
        expect([made.t[0], made.x.at(-1), made.y.at(-1)]).toEqual([source.t[0], source.x.at(-1), source.y.at(-1)]);
        expect(made.t).toEqual(made.t.toSorted());
        expect(
          Math.min(left, top, source.screen.width - left - width, source.screen.height - top - height),
        ).toBeGreaterThanOrEqual(0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("the seed decides the detail, and own timing keeps the clock", async () => {
    const parts = await model.encode(recording, { invert: false });
    const [first, again, other] = [
      await model.decode(parts, { seed: 1 }),
      await model.decode(parts, { seed: 1 }),
      await model.decode(parts, { seed: 2 }),
    ];
    expect(again).toEqual(first);
    expect(other.x).not.toEqual(first.x);
    expect(duration(first)).toBe(duration(recording));
  });

  test("a set duration is met, and interval labels follow their clicks", async () => {
    const press = recording.event.findLastIndex((kind) => kind === EventKind.down);
    const source = {
      ...recording,
      intervals: { step: [{ startMs: recording.t[press], endMs: Infinity, value: "last" }] },
    };
    const made = await model.decode({
      ...(await model.encode(source, { invert: false })),
      chance: {},
      durationMs: 31_000,
    });
    expect(Math.abs(duration(made) - 31_000)).toBeLessThan(50);
    const [{ startMs, endMs }] = made.intervals.step;
    expect(Math.abs(startMs - made.t[made.event.lastIndexOf(EventKind.down)])).toBeLessThan(50);
    expect(endMs).toBe(Infinity);
  });

  test("noise of the wrong length is refused", async () => {
    const parts = await model.encode(recording, { invert: false });
    await expect(model.decode({ ...parts, chance: { noise: new Float32Array(3) } })).rejects.toThrow(
      /chance.noise has 3 numbers/,
    );
  });
});

test("another window's E_nonuser pulls the route towards that window's place", async () => {
  const source = excerpt(recording, recording.t[0], recording.t[0] + 7900);
  const inHalf = (left) => ({ ...source, x: source.x.map((x) => Math.round(left + x / 3)) });
  const [here, there] = await model.encode([inHalf(0), inHalf(source.screen.width / 2)]);
  const made = await model.decode({ ...here, nonuser: there.nonuser });
  const centre = ({ x }) => x.reduce((sum, value) => sum + value) / x.length;
  expect(centre(made) - centre(here.source.recording)).toBeGreaterThan(source.screen.width / 4);
});

test("a window's codes depend neither on the other windows nor on the clock's origin", async () => {
  const all = await model.embed(toWindows(recording));
  const one = await model.embed([toWindows({ ...recording, t: recording.t.map((time) => time + 1.7e12) })[3]]);
  for (const name of ["user", "nonuser"])
    one[name].values.forEach((value, i) => expect(value).toBeCloseTo(all[name].values[3 * 64 + i], 4));
});
