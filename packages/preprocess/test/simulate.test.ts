import { builtInSample, EventKind, simulate, type Recording } from "@dismouse/preprocess";
import { expect, test } from "vitest";

const meanHold = ({ t, event }: Recording) => {
  const holds = [...event.keys()]
    .filter((i) => event[i] === EventKind.up)
    .map((i) => t[i] - t[event.lastIndexOf(EventKind.down, i)]);
  return holds.reduce((a, b) => a + b) / holds.length;
};

test("a seed fixes each recording, whatever else is asked for", () => {
  const [one] = simulate({ people: 1, sessions: 1, seconds: 10, tasks: ["pointing"] });
  expect(simulate({ people: 2, seconds: 10 })).toContainEqual(one);
  expect(simulate({ people: 1, sessions: 1, seconds: 10, tasks: ["pointing"], seed: 2 })[0].x).not.toEqual(one.x);
});

test("recordings are in order, on the screen, and press before they release", () => {
  const sample = builtInSample();
  expect(sample).toHaveLength(48);
  for (const { t, x, y, event, labels, session } of sample) {
    expect(t.every((time, i) => i === 0 || time >= t[i - 1])).toBe(true);
    expect(x.every((value, i) => value >= 0 && value < 1920 && y[i] >= 0 && y[i] < 1080)).toBe(true);
    expect(event.filter((kind) => kind === EventKind.down || kind === EventKind.up).join("")).toMatch(/^(12)*1?$/);
    expect(event.includes(EventKind.scroll)).toBe(labels.task === "reading");
    expect(session).toContain(labels.task);
  }
});

test("a habit differs more between people than between one person's sessions", () => {
  const holds = simulate({ people: 6, tasks: ["pointing"] }).map(meanHold);
  const within = Math.max(...[0, 2, 4, 6, 8, 10].map((i) => Math.abs(holds[i] - holds[i + 1])));
  expect(Math.max(...holds) - Math.min(...holds)).toBeGreaterThan(4 * within);
});
