import { simulate, type Table } from "@dismouse/preprocess";
import {
  checkWritable,
  readRecordings,
  readTable,
  writeFileAtomic,
  writeRecordings,
  writeTable,
} from "@dismouse/preprocess/node";
import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, lines } from "./logs-helpers.ts";

const table: Table = [
  { name: "user", values: ["007", "12"] },
  { name: "note", values: ["=1+1", 'say "hi", twice'] },
  { name: "value", values: Float64Array.of(-0.1, NaN) },
];

test.each(["csv", "tsv", "json", "jsonl", "parquet", "csv.gz"])("a table survives .%s", async (extension) => {
  const path = join(folderOf(), `table.${extension}`);
  await writeTable(path, table);
  expect(await readTable(path)).toEqual(table);
});

test("CSV escapes formulas, leaves numbers alone, and keeps names apart", async () => {
  const path = join(folderOf(), "table.csv");
  await writeTable(path, [
    ...table,
    { name: "value", values: ["-3", "-x"] },
    { name: "single", values: Float32Array.of(0.1, 1 / 3) },
  ]);
  expect(readFileSync(path, "utf8")).toBe(
    lines("user,note,value,value_label,single", "007,'=1+1,-0.1,-3,0.1", `12,"say ""hi"", twice",,'-x,0.33333334`),
  );
});

test("a table of metrics from a spreadsheet", async () => {
  const folder = folderOf({
    "m.csv": lines(
      "Results, spring;;;;",
      "",
      "respondent_id;sex;dpi;speed;code",
      "2;man;1.000;0,5;01",
      "3;woman;2.400;NA;02",
      "Total;;3.400;0,5;",
    ),
  });
  expect(await readTable(join(folder, "m.csv"))).toEqual([
    { name: "respondent_id", values: ["2", "3"] },
    { name: "sex", values: ["man", "woman"] },
    { name: "dpi", values: Float64Array.of(1000, 2400) },
    { name: "speed", values: Float64Array.of(0.5, NaN) },
    { name: "code", values: ["01", "02"] },
  ]);
});

test("a stray word among measurements is named", async () => {
  const folder = folderOf({
    "m.csv": lines(
      "user,speed",
      ["0.5", "1.5", "2.5", "fast", "3.5", "4.5"].map((speed) => `a,${speed}`),
    ),
  });
  await expect(readTable(join(folder, "m.csv"))).rejects.toThrow(/m\.csv:5: "fast" in column speed is not a number/);
});

test("a stream of recordings fills several Parquet row groups", async () => {
  const recordings = simulate({ people: 8, sessions: 2, seconds: 60 });
  const path = join(folderOf(), "all.parquet");
  await writeRecordings(
    path,
    (async function* () {
      yield* recordings;
    })(),
  );
  expect(recordings.reduce((sum, { t }) => sum + t.length, 0)).toBeGreaterThan(110_000);
  const digest = (all: typeof recordings) =>
    all.map(({ user, session, t, x, labels }) => [user, session, t.join(), x.join(), labels]);
  expect(digest(await readRecordings(path))).toEqual(digest(recordings));
});

test("a failure leaves the old file, and nothing else", async () => {
  const folder = folderOf({ "out.csv": "old" });
  async function* failing() {
    yield table;
    throw new Error("stopped");
  }
  await expect(writeTable(join(folder, "out.csv"), failing())).rejects.toThrow("stopped");
  expect([readdirSync(folder), readFileSync(join(folder, "out.csv"), "utf8")]).toEqual([["out.csv"], "old"]);
});

test("an input is never replaced, under any name", async () => {
  const folder = folderOf({ "ann/log.csv": "t,x,y\n0,1,1\n16,2,2\n" });
  symlinkSync(join(folder, "ann/log.csv"), join(folder, "link.csv"));
  await expect(checkWritable(join(folder, "link.csv"), { inputs: [join(folder, "ann/log.csv")] })).rejects.toThrow(
    /also an input/,
  );
  await expect(writeRecordings(join(folder, "link.csv"), await readRecordings(join(folder, "ann")))).rejects.toThrow(
    /also an input/,
  );
});

test("owner-only files stay so, and replace wider ones", async () => {
  const path = join(folderOf({ codes: "old" }), "codes");
  await writeFileAtomic(path, "new", { ownerOnly: true });
  await writeFileAtomic(path, Uint8Array.of(1));
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("outputs are checked early, leaving nothing behind", async () => {
  const folder = folderOf({ file: "" });
  await checkWritable(join(folder, "new/deep"), { folder: true });
  await checkWritable(join(folder, "out.csv"));
  await expect(checkWritable(join(folder, "new/out.csv"))).rejects.toThrow(/there is no folder/);
  await expect(checkWritable(join(folder, "file/out.csv"))).rejects.toThrow(/is a file, not a folder/);
  await expect(checkWritable(join(folder, "file"), { folder: true })).rejects.toThrow(/is a file, not a folder/);
  await expect(checkWritable(folder)).rejects.toThrow(/it is a folder/);
  await expect(writeTable(join(folder, "out.xlsx"), table)).rejects.toThrow(/extension names no format/);
  expect(readdirSync(folder)).toEqual(["file"]);
});
