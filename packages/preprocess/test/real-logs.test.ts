import { EventKind, overviewOf, type Recording } from "@dismouse/preprocess";
import { readLogs, readRecordings, readTable } from "@dismouse/preprocess/node";
import { join } from "node:path";
import { describe, expect, test } from "vitest";

const data = process.env.DISMOUSE_DATA;
const at = (path: string) => join(data ?? "", path);
const lengths = (recordings: Recording[]) => recordings.map(({ t }) => t.length);

describe.skipIf(!data)("real data (set DISMOUSE_DATA)", () => {
  test("exports", async () => {
    expect(lengths(await readRecordings(at("exports/jspsych.csv")))).toEqual([38, 30, 37]);
    const psychopy = await readRecordings(at("exports/psychopy.csv"), { screen: { width: 800, height: 600 } });
    expect(lengths(psychopy)).toEqual([63, 63, 84, 42, 41, 74, 95, 88]);
    const [rrweb] = await readRecordings(at("exports/rrweb.json"));
    expect(rrweb.event.filter((kind) => kind === EventKind.move)).toHaveLength(87);
    expect(await readRecordings(at("exports/mousetracker.mt"))).toHaveLength(130);
    expect(Math.min(...(await readRecordings(at("exports/evtrack.csv")))[0].x)).toBeGreaterThan(0);
  });

  test("kh2017", async () => {
    expect(overviewOf(await readLogs(at("kh2017")))).toMatchObject({
      people: 60,
      recordings: 1140,
      pollingHz: { median: expect.closeTo(100, -1) },
    });
  });

  test("activities", async () => {
    const { people, recordings, clicks, labels } = overviewOf(await readLogs(at("activities")));
    expect([people, recordings, clicks, labels]).toEqual([4, 25, 2058, ["activity"]]);
  });

  test("SapiMouse", async () => {
    expect(overviewOf(await readLogs(at("sapimouse")))).toMatchObject({ people: 96, recordings: 192, dropped: {} });
  });

  test("Balabit, with its labels", async () => {
    const { recordings, files } = await readLogs(at("balabit"), { labels: at("balabit/public_labels.csv") });
    expect(recordings.filter(({ labels }) => labels.is_illegal)).toHaveLength(417);
    expect(recordings.some(({ x }) => x.includes(65535))).toBe(false);
    for (const { rows, events, dropped } of files)
      expect(events + Object.values(dropped).reduce((sum, { count }) => sum + count, 0)).toBe(rows);
  });

  test("a table of metrics", async () => {
    const table = await readTable(at("kuric/points_aggregated_data.csv"));
    expect(table.filter(({ values }) => values instanceof Float64Array).length).toBeGreaterThanOrEqual(121);
  });
});
