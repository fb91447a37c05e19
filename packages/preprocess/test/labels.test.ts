import {
  excerpt,
  labelAt,
  labelsAt,
  matrixColumns,
  nextLabel,
  recordingColumns,
  selectEvents,
  toWindows,
  windowColumns,
  windowLabel,
} from "@dismouse/preprocess";
import { expect, test } from "vitest";
import { eventsOf, file, lines, parse, times } from "./logs-helpers.ts";

const ORIGIN = 1_700_000_000;
const log = lines(
  "user,session,time,x,y",
  ["007,a", "007,b", "7,a"].flatMap((ids) => times(241, (i) => `${ids},${(ORIGIN + i / 20).toFixed(2)},${i},0`)),
);
const joined = (...rows: string[]) => parse(log, { labelFiles: [file("labels.csv", lines(rows))] });

test("people and sessions: the session's row wins, and what matches nothing is reported", async () => {
  const { recordings, notices } = await joined("participant;session;group;dpi", "007;;x;800", "007;b;y;", "8;;z;");
  expect(recordings.map(({ labels }) => labels)).toEqual([{ group: "x", dpi: "800" }, { group: "y", dpi: "800" }, {}]);
  expect(recordings[0].mouse).toEqual({ cpi: 800 });
  expect(notices).toEqual([
    'labels.csv: 1 row matches no recording: labels.csv:4 ("8").',
    "labels.csv: it has no row for 1 recording.",
  ]);
});

test.each([
  ["the log's unit", "start,end", (s: number) => ORIGIN + s],
  ["milliseconds", "start,end", (s: number) => 1000 * (ORIGIN + s)],
  ["dates", "from,to", (s: number) => new Date(1000 * (ORIGIN + s)).toISOString()],
  ["time since the start", "start_ms,end_ms", (s: number) => 1000 * s],
])("intervals in %s label windows at their last frame", async (_, columns, at) => {
  const { recordings } = await joined(
    `user,${columns},activity`,
    `7,${at(0)},${at(9)},bold`,
    `7,${at(10)},${at(11)},italic`,
  );
  const windows = toWindows(recordings[2]);
  expect(windows.map((window) => windowLabel(window, "activity"))).toEqual([
    "bold",
    "bold",
    undefined,
    "italic",
    undefined,
  ]);
  expect(windows.map((window) => nextLabel(window, "activity"))).toEqual([
    "italic",
    "italic",
    "italic",
    undefined,
    undefined,
  ]);
  expect(nextLabel(windows[4], "activity", recordings[2])).toBe("bold");
});

test("rows that disagree are refused", async () => {
  await expect(joined("user,group", "7,x", "7,y")).rejects.toThrow(
    /labels\.csv:3: group is "y" here and "x" at labels\.csv:2/,
  );
  await expect(joined("start_ms,end_ms,task", "0,5000,x", "4000,6000,y")).rejects.toThrow(/task is "y" here/);
  await expect(joined("start,task", "0,x", "9,y")).rejects.toThrow(/not on the logs' clock/);
  await expect(joined("colour,size", "red,2")).rejects.toThrow(/says what its labels belong to/);
});

test("the id and label columns of tables", async () => {
  const { recordings } = await joined("user,start_ms,task,constructor", "7,0,x,c", "7,9000,y,c");
  const { ids, labels } = windowColumns(toWindows(recordings[2]));
  expect(ids.map(({ name }) => name)).toEqual(["user", "session", "start_ms", "padded", "moving"]);
  expect(labels[0]).toEqual({ name: "task", values: ["x", "x", "y", "y", "y"] });
  expect(recordingColumns(recordings).labels.map(({ values }) => values)).toEqual([
    ["", "", ""],
    ["", "", "c"],
  ]);
  expect(labelAt(recordings[0], "constructor", 0)).toBeUndefined();
  expect(labelsAt(recordings[2], 1000 * ORIGIN)).toEqual({ task: "x", constructor: "c" });
  expect(matrixColumns({ rows: 2, columns: 2, values: Float32Array.of(1, 2, 3, 4) }, ["a", "b"])[1].values).toEqual(
    Float32Array.of(2, 4),
  );
});

test("an excerpt starts with the position held", async () => {
  const [recording] = (await parse("t,x,y,event\n0,1,1,move\n16,2,2,down\n32,3,3,move\n48,4,4,up\n")).recordings;
  expect(eventsOf(excerpt(recording, 20, 32))).toEqual([
    [20, 2, 2, 0, 0],
    [32, 3, 3, 0, 0],
  ]);
  expect(eventsOf(excerpt(recording, 16, 20))).toEqual([[16, 2, 2, 1, 1]]);
  expect([...selectEvents(recording, (i) => i % 2 === 0).t]).toEqual([0, 32]);
});
