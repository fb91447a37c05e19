import {
  encodeTable,
  OUTPUT_FORMATS,
  recordingTables,
  toWindows,
  windowPixels,
  type OutputFormat,
  type Recording,
} from "@dismouse/preprocess";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { lines, read } from "./logs-helpers.ts";

const settings = { seed: 7, numRuns: 40 };
const text = fc.oneof(
  fc.constantFrom("007", "=SUM(A1)", "'=1", "-1", "-a", "@x", 'a,"b"\nc', "NA", "a\tb;c", "#1", "1e3", "1.0", "user"),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }).filter((value) => value === value.trim()),
);
const position = fc.oneof(fc.integer({ min: 1, max: 4000 }), fc.double({ min: -4000, max: -1, noNaN: true }));
const event = fc.record({
  step: fc.integer({ min: 1, max: 40_000 }),
  x: position,
  y: position,
  kind: fc.nat(3),
  button: fc.integer({ min: 1, max: 4 }),
});

const recording = fc
  .record({
    user: text,
    session: text,
    origin: fc.constantFrom(0, -500, 1730090064960.25),
    events: fc.array(event, { minLength: 2, maxLength: 12 }),
    labels: fc.dictionary(fc.constantFrom("task", "time", "participant", "trial", "=a b"), text, {
      noNullPrototype: true,
    }),
    target: fc.option(text, { nil: undefined }),
    screen: fc.constantFrom(undefined, { width: 1920, height: 1080 }),
    mouse: fc.constantFrom(undefined, { cpi: 1600, sensitivity: 1.125, acceleration: false }, { ecpi: 412.5 }),
  })
  .map(({ origin, events, target, ...rest }): Recording => {
    let now = origin;
    const t = Float64Array.from(events, ({ step }) => (now += step / 4));
    return {
      ...rest,
      t,
      x: Float64Array.from(events, ({ x }) => x),
      y: Float64Array.from(events, ({ y }) => y),
      event: Uint8Array.from(events, ({ kind }) => kind),
      button: Uint8Array.from(events, ({ kind, button }) => (kind === 1 || kind === 2 ? button : 0)),
      intervals: target === undefined ? undefined : { target: [{ startMs: t[1], endMs: Infinity, value: target }] },
    };
  });

async function written(recordings: Recording[], format: OutputFormat) {
  return new Blob((await Array.fromAsync(encodeTable(recordingTables(recordings), format))) as BlobPart[]).bytes();
}

test.each(OUTPUT_FORMATS)("what is written as %s reads back unchanged", async (format) => {
  const key = ({ user, session }: Recording) => JSON.stringify([user, session]);
  const byKey = (all: Recording[]) => Object.fromEntries(all.map((one) => [key(one), one]));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(recording, { minLength: 1, maxLength: 3, selector: key }), async (recordings) => {
      expect(byKey(await read(await written(recordings, format)))).toEqual(byKey(recordings));
    }),
    settings,
  );
});

/** A cursor seen every 10 ms, which moves for a while and then rests. */
const path = fc
  .array(fc.tuple(fc.integer({ min: 20, max: 200 }), fc.integer({ min: 1, max: 9 }), fc.nat(300)), {
    minLength: 2,
    maxLength: 6,
  })
  .map((legs) => {
    let x = 0;
    const steps = legs.flatMap(([moving, step, resting]) => [...Array(moving).fill(step), ...Array(resting).fill(0)]);
    return steps.map((step, i) => ({ ms: 10 * i, x: (x = (x + step) % 1500), moved: step !== 0 }));
  });

async function windowsOf(rows: string[]) {
  const windows = toWindows(await read(lines("user,time,x,y", rows)));
  return windows.map((window) => [
    window.track.recording.user,
    window.startMs,
    window.padded,
    window.moving,
    windowPixels(window).join(),
  ]);
}

test("windows depend on neither the clock's origin nor its unit", async () => {
  const clocks = [
    (ms: number) => ms,
    (ms: number) => (ms / 1000).toFixed(3),
    (ms: number) => BigInt(ms) * 1_000_000n,
    (ms: number) => new Date(ms).toISOString(),
  ];
  await fc.assert(
    fc.asyncProperty(
      path,
      fc.integer({ min: 0, max: 2e12 }),
      fc.constantFrom(...clocks),
      async (samples, origin, clock) => {
        const shifted = await windowsOf(samples.map(({ ms, x }) => `a,${clock(origin + ms)},${x},7`));
        expect(shifted).toEqual(await windowsOf(samples.map(({ ms, x }) => `a,${ms},${x},7`)));
      },
    ),
    settings,
  );
});

test("people may be interleaved in any way", async () => {
  await fc.assert(
    fc.asyncProperty(path, path, fc.array(fc.boolean(), { minLength: 1 }), async (first, second, turns) => {
      const queues = [first, second].map((samples, who) => samples.map(({ ms, x }) => `p${who},${ms},${x},7`));
      const apart = queues.flat();
      const mixed = apart.map(
        (_, i) => queues[Number(turns[i % turns.length])].shift() ?? queues[0].shift() ?? queues[1].shift() ?? "",
      );
      expect(await windowsOf(mixed)).toEqual(await windowsOf(apart));
    }),
    settings,
  );
});

test("logging on movement and logging at a fixed rate give the same windows", async () => {
  await fc.assert(
    fc.asyncProperty(path, async (samples) => {
      const row = ({ ms, x }: { ms: number; x: number }) => `a,${ms},${x},7`;
      expect(await windowsOf(samples.filter(({ moved }) => moved).map(row))).toEqual(await windowsOf(samples.map(row)));
    }),
    settings,
  );
});

test("a year's gap adds no samples", async () => {
  const rows = (gap: number) => Array.from({ length: 2000 }, (_, i) => `a,${10 * i + (i < 1000 ? 0 : gap)},${i},7`);
  const windows = toWindows(await read(lines("user,time,x,y", rows(365 * 86_400_000))));
  expect([...new Set(windows.map(({ track }) => track))].map(({ x }) => x.length)).toEqual([601, 601]);
});

test("a decimal reads as JavaScript's own parser reads it", async () => {
  const decimal = fc.stringMatching(/^-?[2-9]\d{0,3}\.\d{1,16}$/);
  await fc.assert(
    fc.asyncProperty(fc.array(decimal, { minLength: 1, maxLength: 50 }), async (cells) => {
      const [{ x }] = await read(
        lines(
          "t,x,y",
          cells.map((cell, i) => `${16 * i},${cell},0`),
        ),
      );
      expect([...x]).toEqual(cells.map(Number));
    }),
    settings,
  );
});
