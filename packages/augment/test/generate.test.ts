import { moveThrough, restyle, vary, type Waypoint } from "@dismouse/augment";
import { Button, EventKind, InputError, toTracks, toWindows, windowPixels, type Recording } from "@dismouse/preprocess";
import { describe, expect, test } from "vitest";
import { clicksOf, isWellFormed, model, people, recordingOf } from "./shared.ts";

const [source, , other] = people;

function distance(a: Recording, b: Recording) {
  const [[first], [second]] = [toTracks(a), toTracks(b)];
  const gaps = first.x
    .subarray(0, second.x.length)
    .map((x, i) => Math.hypot(x - second.x[i], first.y[i] - second.y[i]));
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}

describe("vary", () => {
  test("keeps the user, the labels and every click with its time, and copies no window", async () => {
    const variations = await vary(model, source, { count: 3 });
    expect(variations.map(({ session }) => session)).toEqual([1, 2, 3].map((n) => `${source.session}-v${n}`));
    for (const variation of variations) {
      expect(variation).toMatchObject({
        user: source.user,
        labels: { ...source.labels, source_session: source.session },
      });
      expect(clicksOf(variation)).toEqual(clicksOf(source));
      expect(isWellFormed(variation)).toBe(true);
    }
    const windows = toWindows([source, ...variations]).map((window) => windowPixels(window).join());
    expect(new Set(windows).size).toBe(windows.length);
  });

  test("repeats with a seed, and strays further as the strength grows", async () => {
    const [weak, strong, again, reseeded] = await Array.fromAsync(
      [{ strength: 0.1 }, { strength: 1 }, { strength: 1 }, { seed: 2 }],
      async (options) => (await vary(model, source, options))[0],
    );
    expect(again).toEqual(strong);
    expect(reseeded).not.toEqual(strong);
    expect(distance(source, weak)).toBeLessThan(distance(source, strong) / 2);
  });

  test("new timing moves clicks in time only", async () => {
    const [variation] = await vary(model, source, { timingStrength: 1 });
    expect(clicksOf(variation).places).toEqual(clicksOf(source).places);
    expect(clicksOf(variation).times).not.toEqual(clicksOf(source).times);
  });

  test("takes a single event, a one-second trial, and a long pause, which stays still", async () => {
    const stroke = (fromMs: number, fromX: number) =>
      Array.from({ length: 51 }, (_, i) => [fromMs + 20 * i, fromX + 8 * i, 100 + 3 * i]);
    const inputs = [[[5, 1, 1]], stroke(0, 0), [...stroke(0, 0), ...stroke(100_000, 400)]].map((rows) =>
      recordingOf(rows),
    );
    const [point, trial, paused] = await vary(model, inputs);
    expect([...point.x]).toEqual([1]);
    expect([trial.x.at(-1), trial.y.at(-1), trial.t.at(-1)]).toEqual([400, 250, 1000]);
    expect(paused.t.filter((ms) => ms > 1020 && ms < 99_980)).toHaveLength(0);
  });

  test("reports progress up to the whole, and stops when told", async () => {
    const shares: number[] = [];
    await vary(model, people, { count: 2, onProgress: (done, total) => shares.push(done / total) });
    expect(shares.at(-1)).toBe(1);
    await expect(vary(model, source, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  });

  test.each([{ count: 0 }, { count: 1.5 }, { strength: 2 }, { timingStrength: NaN }])("refuses %o", async (options) => {
    await expect(vary(model, source, options)).rejects.toThrow(InputError);
  });
});

describe("restyle", () => {
  test("keeps the ids and the clicks, and comes nearer to the target's manner", async () => {
    const [own, like] = [await model.manner(source), await model.manner(other)];
    const nearness = async (blend: number) => {
      const [restyled] = await restyle(model, source, { like, blend });
      expect(restyled).toMatchObject({ user: source.user, session: source.session, labels: source.labels });
      expect(clicksOf(restyled).places).toEqual(clicksOf(source).places);
      expect(isWellFormed(restyled)).toBe(true);
      return (await model.manner(restyled)).reduce((sum, value, i) => sum + value * (like[i] - own[i]), 0);
    };
    expect(await nearness(1)).toBeGreaterThan(await nearness(0));
  });

  test("a blend of 0 with the detail kept is a reconstruction", async () => {
    const [restyled] = await restyle(model, source, { like: other, blend: 0, keepDetail: true });
    expect(distance(source, restyled)).toBeLessThan(2);
  });

  test("refuses a sample with no movement, and a code of the wrong size", async () => {
    const still = recordingOf([
      [0, 5, 5],
      [9000, 5, 5],
    ]);
    await expect(restyle(model, source, { like: still })).rejects.toThrow(/never moves/);
    await expect(restyle(model, source, { like: new Float32Array(3) })).rejects.toThrow(InputError);
  });
});

describe("moveThrough", () => {
  const waypoints: Waypoint[] = [
    { x: 10, y: 500 },
    { x: 900, y: 500 },
    { x: 1200, y: 80, action: "click", button: "right" },
    { x: 300, y: 300, action: "press" },
    { x: 700, y: 900, action: "release" },
  ];

  test("passes every waypoint, and acts there", async () => {
    const moved = await moveThrough(model, waypoints, { like: other });
    const visits = waypoints.map(({ x, y }) => moved.x.findIndex((at, i) => at === x && moved.y[i] === y));
    expect(visits[0]).toBe(0);
    expect(visits.slice(1).every((visit, i) => visit > visits[i])).toBe(true);
    expect(moved.t.length).toBeGreaterThan(30);
    expect(clicksOf(moved).places).toEqual([
      [EventKind.down, Button.right, 1200, 80],
      [EventKind.up, Button.right, 1200, 80],
      [EventKind.down, Button.left, 300, 300],
      [EventKind.up, Button.left, 700, 900],
    ]);
  });

  test("refuses a waypoint off the screen", async () => {
    await expect(moveThrough(model, waypoints, { screen: { width: 1000, height: 1000 } })).rejects.toThrow(
      /Waypoint 3/,
    );
  });
});
