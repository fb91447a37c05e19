import { augment, CLASSIC_METHODS, type ClassicMethod } from "@dismouse/augment";
import { EventKind, labelAt, simulate, type Recording } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const [source] = simulate({ people: 1, sessions: 1, seconds: 20, tasks: ["dragging"] });
const unbounded = {
  ...source,
  screen: undefined,
  x: source.x.map((x) => x + 5000.5),
  y: source.y.map((y) => y + 5000.5),
};
const once = (method: ClassicMethod, recording: Recording = unbounded) => augment(recording, { method })[0];
const stepsOf = ({ x, y }: Recording) => Array.from(x.subarray(1), (at, i) => Math.hypot(at - x[i], y[i + 1] - y[i]));
const rowsOf = ({ x, y, event }: Recording) => Array.from(x, (at, i) => `${at},${y[i]},${event[i]}`);

test("every method keeps the events' number, the clock's ends, the screen, and presses before releases", () => {
  const cases = fc.record({
    method: fc.constantFrom(...CLASSIC_METHODS),
    seed: fc.nat(),
    strength: fc.double({ min: 0, max: 10, noNaN: true }),
  });
  const buttons = ({ event }: Recording) =>
    event.filter((kind) => kind === EventKind.down || kind === EventKind.up).slice(0, -1);
  fc.assert(
    fc.property(cases, (options) => {
      const [copy] = augment(source, options);
      const { t, x, y } = copy;
      expect([t.length, t[0]]).toEqual([source.t.length, source.t[0]]);
      expect(t[t.length - 1]).toBeCloseTo(source.t[t.length - 1], 2);
      expect(t.every((ms, i) => ms >= (t[i - 1] ?? ms) && x[i] >= 0 && x[i] < 1920 && y[i] >= 0 && y[i] < 1080)).toBe(
        true,
      );
      expect(buttons(copy)).toEqual(buttons(source));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("duplication changes nothing but the session, and a copy of a copy names the first source", () => {
  const twice = once("duplication", once("duplication"));
  expect(twice).toEqual({
    ...unbounded,
    session: `${source.session}-v1-v1`,
    labels: { ...source.labels, source_session: source.session },
  });
});

test("jittering has a deviation of 2 px", () => {
  const errors = once("jittering").x.map((x, i) => x - unbounded.x[i]);
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeCloseTo(2, 0.5);
});

test("scaling multiplies every step alike, and rotation keeps their lengths", () => {
  const [steps, scaled, rotated] = [unbounded, once("scaling"), once("rotation")].map(stepsOf);
  const factor = Math.hypot(...scaled) / Math.hypot(...steps);
  expect(factor).not.toBeCloseTo(1, 3);
  steps.forEach((step, i) =>
    expect([scaled[i], rotated[i]]).toEqual([expect.closeTo(factor * step), expect.closeTo(step)]),
  );
  expect(once("rotation").x).not.toEqual(unbounded.x);
});

test("permutation reorders events, and warping only their times", () => {
  expect(rowsOf(once("permutation"))).not.toEqual(rowsOf(unbounded));
  expect(rowsOf(once("permutation")).sort()).toEqual(rowsOf(unbounded).sort());
  expect(rowsOf(once("warping"))).toEqual(rowsOf(unbounded));
  expect(once("warping").t).not.toEqual(unbounded.t);
});

test.each(["permutation", "warping"] as const)("%s leaves each event under its label", (method) => {
  const phase = [
    { startMs: 0, endMs: 7777, value: "a" },
    { startMs: 7777, endMs: Infinity, value: "b" },
  ];
  const labelled = { ...source, intervals: { phase } };
  const tagged = (recording: Recording) =>
    rowsOf(recording)
      .map((row, i) => `${row},${labelAt(recording, "phase", recording.t[i])}`)
      .sort();
  expect(tagged(once(method, labelled))).toEqual(tagged(labelled));
});
