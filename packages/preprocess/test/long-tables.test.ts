import { InputError } from "@dismouse/preprocess";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { eventsOf, lines, parse, read, times } from "./logs-helpers.ts";

const rows = [
  ["Zoë", 1000, 987, 300.5, "move"],
  ["Zoë", 1016, 1024, 301.25, "move"],
  ["Zoë", 1032, 1030, 302, "down"],
  ["Zoë", 1120, 1030, 302, "up"],
] as const;
const expected = [
  [1000, 987, 300.5, 0, 0],
  [1016, 1024, 301.25, 0, 0],
  [1032, 1030, 302, 1, 1],
  [1120, 1030, 302, 2, 1],
];
const clean = lines(
  "user,t,x,y,event",
  rows.map((row) => row.join(",")),
);
const german = clean.replaceAll(",", ";").replaceAll(".", ",");
const objects = rows.map(([user, t, x, y, event]) => ({ user, t, x, y, event }));

describe("a file as people save it reads as the clean one", () => {
  test.each<[string, string | Uint8Array]>([
    ["clean", clean],
    ["tabs", clean.replaceAll(",", "\t")],
    ["spaces", clean.replaceAll(",", " ")],
    ["semicolons and decimal commas", german],
    ["thousands points", german.replace(/;1(\d{3})/g, ";1.$1")],
    ["thousands commas", clean.replace(/,1(\d{3})/g, ',"1,$1"')],
    ["a byte-order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["CR alone", clean.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["other names", clean.replace("user,t,x,y,event", "Participant ID, Time (ms) ,clientX,Position Y,TYPE")],
    ["a title and blank rows", `sep=;\nStudy 2, day 1;;\n\n${german.replace("move\n", "move\n\n;;;;\n")}\n`],
    ["comments", `# logger 1.2\n${clean}# end\n`],
    ["a repeated header", clean.replace("down\n", "down\nuser,t,x,y,event\n")],
    ["a row of units", clean.replace("event\n", "event\n,[ms],px,px,-\n")],
    ["a row of totals", `${clean}Total,4168,4071,1205.75,\n`],
    [
      "row numbers",
      lines(
        ",user,t,x,y,event",
        rows.map((row, i) => [i, ...row].join(",")),
      ),
    ],
    ["quotes everywhere", clean.replace(/[^,\n]+/g, '"$&"')],
    ["no final line break", clean.trimEnd()],
    [
      "newest first",
      lines(
        "user,t,x,y,event",
        rows.toReversed().map((row) => row.join(",")),
      ),
    ],
    ["gzip", gzipSync(clean)],
    ["JSON", JSON.stringify(objects, null, 2)],
    [
      "pandas' JSON",
      JSON.stringify(
        Object.fromEntries(Object.keys(objects[0]).map((name, k) => [name, { ...rows.map((row) => row[k]) }])),
      ),
    ],
    ["pandas' split JSON", JSON.stringify({ columns: Object.keys(objects[0]), index: [0, 1, 2, 3], data: rows })],
    ["JSON Lines", lines(objects.map((row) => JSON.stringify(row)))],
    [
      "wrapped JSON",
      JSON.stringify({ user: "Zoë", events: objects.map(({ t, x, y, event }) => ({ t, position: { x, y }, event })) }),
    ],
  ])("%s", async (_, content) => {
    const recordings = await read(content);
    expect(recordings.map(({ user, labels }) => ({ user, labels }))).toEqual([{ user: "Zoë", labels: {} }]);
    expect(eventsOf(recordings[0])).toEqual(expected);
  });

  test.each([
    ['t,x,y\n0,987,5\n16,"1,018",5\n32,"65,535","65,535"\n48,"1,020",5\n'],
    ["t;x;y\n0;987;5\n16;1.018;5\n32;65.535;65.535\n48;1.020;5\n"],
  ])("thousands marks beside the mark of a cursor that is off the screen %#", async (content) => {
    const [[marked], [plain]] = [
      await read(content),
      await read("t,x,y\n0,987,5\n16,1018,5\n32,65535,65535\n48,1020,5\n"),
    ];
    expect(marked.x[1]).toBe(1018);
    expect(eventsOf(marked)).toEqual(eventsOf(plain));
  });

  test("another encoding is refused until it is named", async () => {
    const latin = Buffer.from(clean, "latin1");
    await expect(read(latin, { skipBadRows: true })).rejects.toThrow(/log\.csv:2: .* is not UTF-8.*--encoding/);
    expect((await read(latin, { encoding: "windows-1252" }))[0].user).toBe("Zoë");
  });
});

describe("time", () => {
  const log = (time: (i: number) => unknown, name = "time") =>
    lines(
      `${name},x,y`,
      times(30, (i) => `${time(i)},${100 + 5 * i},200`),
    );

  test.each<[string, (i: number) => unknown, number]>([
    ["seconds", (i) => (0.016 * i).toFixed(3), 0],
    ["seconds since 1970", (i) => (1730090064 + 0.016 * i).toFixed(3), 1730090064000],
    ["milliseconds on a clock that looks like seconds since 1970", (i) => 1730090064 + 16 * i, 1730090064],
    ["microseconds", (i) => 16_000 * i, 0],
    ["nanoseconds above 2^53", (i) => 1730090064000000001n + 16_000_000n * BigInt(i), 1730090064000],
    ["milliseconds above 2^53", (i) => 9007199255000001n + 16n * BigInt(i), 1],
    ["ISO dates", (i) => new Date(1730090064000 + 16 * i).toISOString(), 1730090064000],
    ["dates with a zone", (i) => `1970-01-01 01:00:${(0.016 * i).toFixed(3).padStart(6, "0")}+01:00`, 0],
    ["dates with the day first", (i) => `13/01/1970 00:00:${(0.016 * i).toFixed(3).padStart(6, "0")}`, 12 * 86_400_000],
  ])("%s", async (_, time, origin) => {
    expect([...(await read(log(time)))[0].t]).toEqual(times(30, (i) => origin + 16 * i));
  });

  test("a unit that the values do not settle needs the option, or the column's name", async () => {
    await expect(read(log((i) => i))).rejects.toThrow(/column time do not settle.*--time-unit s or --time-unit ms/);
    expect(
      (
        await read(
          log((i) => i),
          { timeUnit: "s" },
        )
      )[0].t[1],
    ).toBe(1000);
    expect((await read(log((i) => i, "time_ms")))[0].t[1]).toBe(1);
  });

  test("the cursor's speed tells 1 kHz in milliseconds from 10 Hz in seconds", async () => {
    expect(
      (
        await read(
          lines(
            "t,x,y",
            times(300, (i) => `${i},${i},0`),
          ),
        )
      )[0].t[1],
    ).toBe(1);
    expect(
      (
        await read(
          lines(
            "t,x,y",
            times(30, (i) => `${i / 8},${20 * i},0`),
          ),
        )
      )[0].t[1],
    ).toBe(125);
  });

  test("two time columns need --columns", async () => {
    const both = lines("time,timestamp,x,y", "0,500,1,1", "16,516,2,2");
    await expect(read(both)).rejects.toThrow(/"time" or "timestamp".*--columns/);
    expect([...(await read(both, { columns: { t: "timestamp" } }))[0].t]).toEqual([500, 516]);
  });

  test("a date that could be read two ways is refused", async () => {
    await expect(read(log((i) => `01/02/2024 10:00:${10 + i}`))).rejects.toThrow(/day or the month first/);
  });

  test("a clock that starts again starts a new recording, and a late row does not", async () => {
    const again = await parse(log((i) => 16 * (i % 10)));
    expect(again.recordings.map(({ session, x }) => [session, x[0], x.length])).toEqual([
      ["log#1", 100, 10],
      ["log#2", 150, 10],
      ["log#3", 200, 10],
    ]);
    expect(again.notices.join()).toMatch(/clock starts again/);
    expect(await read(log((i) => (i === 3 ? 0 : 16 * i + 5)))).toHaveLength(1);
    const late = await parse(log((i) => 16 * i - (i === 20 ? 20 : 0)));
    expect([...late.recordings[0].x.slice(18, 22)]).toEqual([190, 200, 195, 205]);
    expect(late.files[0].repaired["out of order, so sorted by time"].count).toBe(1);
  });
});

describe("events", () => {
  const kinds = async (...text: string[]) =>
    eventsOf((await read(lines(text), { timeUnit: "ms" }))[0]).map((event) => event.slice(3).join(""));

  test("keyboard rows are dropped and counted, and their keys are not kept", async () => {
    const logs = await parse(lines("t,x,y,type,key", "0,1,1,mousemove,", "8,,,keydown,p", "16,2,2,mousemove,"));
    expect(logs.files[0].dropped).toEqual({ "keyboard event": { count: 1, first: "ann/log.csv:3" } });
    expect([logs.recordings[0].labels, logs.recordings[0].intervals]).toEqual([{}, undefined]);
  });

  test("a click is a down and an up, unless the log has those too", async () => {
    expect(await kinds("t,x,y,event", "0,1,1,move", "9,1,1,right_click")).toEqual(["00", "12", "22"]);
    expect(await kinds("t,x,y,event,button", "0,1,1,mousedown,0", "9,1,1,mouseup,0", "9,1,1,click,0")).toEqual([
      "11",
      "21",
    ]);
    expect(
      await kinds("t,x,y,event,button,pressed", "0,1,1,click,Button.middle,True", "9,1,1,click,Button.middle,False"),
    ).toEqual(["13", "23"]);
  });

  test("a column of button states gives presses and releases", async () => {
    expect(await kinds("t,x,y,buttons", "0,1,1,0", "1,1,1,2", "2,2,2,2", "3,2,2,0")).toEqual(["00", "12", "00", "22"]);
  });

  test("a column called type is a label unless it names events", async () => {
    const [recording] = await read(lines("t,x,y,type", "0,1,1,warmup", "16,2,2,warmup"));
    expect([recording.labels, [...recording.event]]).toEqual([{ type: "warmup" }, [0, 0]]);
  });

  test("positions from 0 to 1 need the screen", async () => {
    const fractions = lines("t,x,y", "0,0.25,0.5", "16,0.5,0.75");
    await expect(read(fractions)).rejects.toThrow(/fractions of the screen.*--screen/);
    const [{ x, y }] = await read(fractions, { screen: { width: 800, height: 600 } });
    expect([...x, ...y]).toEqual([200, 400, 300, 450]);
  });
});

describe("ids and labels", () => {
  test("a label with a decimal comma reads as in a clean file", async () => {
    expect((await read(lines("user;t;x;y;age", "1,5;0;1;1;31,5")))[0]).toMatchObject({
      user: "1,5",
      labels: { age: "31.5" },
    });
  });

  test("ids are text", async () => {
    const recordings = await read(
      lines(
        "user,t,x,y",
        ["007", "7", "Anna", "anna", "10"].flatMap((user) => [`${user},0,1,1`, `${user},16,2,2`]),
      ),
    );
    expect(recordings.map(({ user }) => user)).toEqual(["007", "7", "10", "Anna", "anna"]);
  });

  test("trials are not merged across sessions", async () => {
    const ids = ["a,1", "a,2", "b,1"];
    const recordings = await read(
      lines(
        "session,trial,t,x,y",
        times(6, (i) => `${ids[i >> 1]},${16 * i},${i},0`),
      ),
    );
    expect(recordings.map(({ session }) => session)).toEqual(["a-1", "a-2", "b-1"]);
  });

  test("other columns give labels, intervals, the screen and the mouse", async () => {
    const [recording] = await read(
      lines(
        "t,x,y,group,target,DPI,sens,screen_width,screen_height",
        ["a", "a", "", "b"].map((target, i) => `${16 * i},${i},0,g,${target},1600,1.5,800,600`),
      ),
    );
    expect(recording.labels).toEqual({ group: "g", DPI: "1600", sens: "1.5" });
    expect(recording.intervals).toEqual({
      target: [
        { startMs: 0, endMs: 32, value: "a" },
        { startMs: 48, endMs: Infinity, value: "b" },
      ],
    });
    expect([recording.screen, recording.mouse]).toEqual([
      { width: 800, height: 600 },
      { cpi: 1600, sensitivity: 1.5 },
    ]);
  });

  test("a key that first appears far down in JSON Lines is still read", async () => {
    const moves = times(4000, (i) => JSON.stringify({ t: 16 * i, x: i, y: 0, event: "move" }));
    const [recording] = await read(lines(moves, '{"t":64000,"x":1,"y":1,"event":"down","button":"right"}'));
    expect(eventsOf(recording).at(-1)).toEqual([64000, 1, 1, 1, 2]);
  });
});

describe("refusals", () => {
  const bad = lines(
    "t,x,y,note",
    '0,1,1,"two\nlines"',
    times(9000, (i) => `${16 + 16 * i},${i},0,`),
    '200000,"12,5px",3,',
  );

  test("a bad cell is named by file, line, value and remedy", async () => {
    await expect(read(bad)).rejects.toThrow(
      'ann/log.csv:9004: "12,5px" in column x is not a number. Fix the row, or pass --skip-bad-rows.',
    );
    const logs = await parse(bad, { skipBadRows: true });
    expect([logs.recordings[0].t.length, logs.files[0].dropped["bad row"].count]).toEqual([9001, 1]);
  });

  test.each<[string, () => string | Uint8Array, RegExp]>([
    ["an empty file", () => "\n", /the file is empty/],
    ["a header alone", () => "t,x,y\n", /no rows below its header/],
    ["other columns", () => "name,age\nann,3\n", /no column for time, x, y among "name", "age".*--columns/],
    ["keys alone", () => "t,x,y,type\n1,,,keydown\n", /no mouse positions.*keyboard event: 1/],
    ["a row cut short", () => `${clean}Zoë,1200,10`, /:6: column y is empty/],
    ["a row with more cells", () => "t,x,y\n0,1,5,2,5\n", /:2: the row has 5 cells/],
    ["hexadecimal", () => "t,x,y\n0,0x1f,2\n", /"0x1f" in column x/],
    ["an open quote", () => `${clean}"Zoë,1200,1,1,move\n`, /:6: a quoted cell is not closed/],
    ["a binary file", () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), /binary file/],
    ["a pickle", () => Uint8Array.of(0x80, 4, 0x95, 0, 0), /pickle.*read_pickle/],
    ["a truncated gzip", () => gzipSync(clean).subarray(0, -9), /gzip data is cut short/],
    ["truncated JSON", () => JSON.stringify(objects).slice(0, -9), /not valid JSON/],
    ["truncated Parquet", () => "PAR1 and no more", /Parquet file cannot be read/],
    ["deep nesting", () => "[".repeat(100_000), /deeper than the limit of 2000/],
    ["a long line", () => `t,x,y\n${"1".repeat(33e6)}`, /:2: this row is longer than the limit/],
    [
      "a gzip bomb",
      () => gzipSync(`t,x,y\n${`0,1,1${" ".repeat(4000)}\n`.repeat(10_000)}`),
      /unpacks to over 200 times/,
    ],
  ])("%s", async (_, content, message) => {
    const error = await read(content()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^ann\/log\.csv/);
    expect(error.message).toMatch(message);
  });
});
