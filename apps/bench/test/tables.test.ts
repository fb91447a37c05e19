// The paper's own data sets are not public, so simulated files of their shape stand in their folders.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulate } from "@dismouse/preprocess";
import { beforeAll, expect, test } from "vitest";
import { bench, folder } from "./helpers.ts";

const data = join(folder, "data");
const TYPES = ["mousemove", "mousedown", "mouseup", "scroll"];

function writeSet(name, files) {
  mkdirSync(join(data, name, "logs"), { recursive: true });
  cpSync(
    join(import.meta.dirname, `../../../packages/preprocess/datasets/${name}.json`),
    join(data, name, "dataset.json"),
  );
  for (const [file, rows] of Object.entries(files)) writeFileSync(join(data, name, "logs", file), rows.join("\n"));
}

const rowsOf = (recording, cells) =>
  Array.from(recording.t, (t, i) => cells(t, recording.x[i], recording.y[i], recording.event[i]));

beforeAll(() => {
  const recordings = simulate({ people: 3, sessions: 1, seconds: 20 });
  const tasks = [...new Set(recordings.map(({ labels }) => labels.task))].slice(0, 3);
  const used = recordings.filter(({ labels }) => tasks.includes(labels.task));
  // Activities follow one another in a cycle, so the past ones give the next away.
  const activityAt = (ms) => ["bold", "italic", "underline"][Math.floor(ms / 2000) % 3];
  writeSet("activity", {
    "all.csv": [
      "participant,trial,timestamp,x,y,type,label",
      ...used.flatMap((r) =>
        rowsOf(r, (t, x, y, e) => [r.user, r.labels.task, t, x, y, TYPES[e], activityAt(t - r.t[0])]),
      ),
    ],
  });
  writeSet("emaki", {
    "EMAKI_utt.csv": [
      "user,task,trial,type,timestamp,X,Y,value,resolutionX,resolutionY",
      ...used.flatMap((r) =>
        rowsOf(r, (t, x, y, e) => [r.user, 3 + tasks.indexOf(r.labels.task), 1, TYPES[e], t, x, y, "", 1920, 1080]),
      ),
    ],
  });
  const others = simulate({ people: 3, sessions: 1, seconds: 30, tasks: tasks.slice(0, 1), seed: 2 });
  writeSet(
    "clarkson",
    Object.fromEntries(others.map((r) => [`${r.user}.txt`, rowsOf(r, (t, x, y, e) => [t, e, x, y].join("\t"))])),
  );
});

const TABLES = [
  "dismouse",
  "--only",
  "table1,table2,table3,table4,table7",
  "--train-on",
  "clarkson",
  "--train-steps",
  "2",
  "--windows",
  "72",
];

test("every table runs on ACTIVITY and EMAKI, trains on Clarkson, skips what is missing, and resumes", async () => {
  const { code, stdout, stderr } = await bench(data, ...TABLES, "--json");
  expect(code, stderr).toBe(0);
  const sheets = JSON.parse(stdout);
  const cell = (title, row, column) => {
    const { header, rows } = sheets.find((sheet) => sheet.title.includes(title));
    return rows.find(([name]) => name === row)[header.indexOf(column)];
  };
  expect(sheets).toHaveLength(8);
  for (const { note, header } of sheets) {
    expect(note).toMatch(/Skipped: .* is not in DISMOUSE_DATA/);
    expect(header.join()).not.toMatch(/SapiMouse|Balabit|kh2017/);
  }
  expect(cell("Table 1", "nothing replaced", "EMAKI").value).toBeLessThan(
    cell("Table 1", "E_nonuser → noise", "EMAKI").value / 10,
  );
  expect(cell("Table 2", "features", "EMAKI, leaky").value).toBeGreaterThan(cell("Table 2", "features", "EMAKI").value);
  expect(cell("Table 3", "E_user, without L_MI", "ACTIVITY").chance).toBe(1 / 3);
  expect(stderr.match(/^training, .* s$/gm)).toHaveLength(4);
  expect(cell("Table 4", "features", "task, EMAKI").value).toBeGreaterThan(0.5);
  expect(cell("next activity", "features and activities, forest", "next activity, ACTIVITY").value).toBeGreaterThan(
    0.8,
  );

  const again = await bench(data, ...TABLES, "-o", "tables.html");
  expect(again.stderr).not.toMatch(/: [\d.]+ s$/m);
  expect(readFileSync(join(folder, "tables.html"), "utf8")).toContain("published: ACTIVITY");
});

test.each([
  ["DISMOUSE_DATA is not set", "", ["quality"]],
  ['there is no "speed"', data, ["quality", "--only", "speed"]],
  ["End its name in .html or .md", data, ["kuric", "-o", "out.csv"]],
])("bad input exits 2: %s", async (message, folder, args) => {
  expect(await bench(folder, ...args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
