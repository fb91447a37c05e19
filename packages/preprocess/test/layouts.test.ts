import { parseLogs } from "@dismouse/preprocess";
import { readLogs, readRecordings } from "@dismouse/preprocess/node";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventsOf, file, folderOf, lines, parse, read, times } from "./logs-helpers.ts";

const screen = { width: 800, height: 600 };
const ids = (recordings: { user: string; session: string }[]) =>
  recordings.map(({ user, session }) => `${user} ${session}`);
const sapimouse = lines(
  "client timestamp,button,state,x,y",
  "5,NoButton,Move,1,2",
  "22,Left,Pressed,3,4",
  "39,Left,Drag,5,6",
);
const balabit = lines(
  "record timestamp,client timestamp,button,state,x,y",
  "0.0,0.0,NoButton,Move,10,20",
  "0.2,0.109999999999,Scroll,Down,0,0",
  "0.3,0.219000000041,NoButton,Move,65535,65535",
  "0.4,0.328,Right,Released,65535,65535",
);

test("Balabit: the client's clock, and no positions at 0,0 or 65535", async () => {
  const logs = await parse(balabit);
  expect(eventsOf(logs.recordings[0])).toEqual([
    [0, 10, 20, 0, 0],
    [110, 10, 20, 3, 0],
    [328, 10, 20, 2, 2],
  ]);
  expect([logs.files[0].layout, logs.files[0].dropped["no position"].count, logs.recordings[0].intervals]).toEqual([
    "balabit",
    1,
    undefined,
  ]);
});

describe("folder trees", () => {
  test("folders name people, in natural order, and strays are skipped and counted", async () => {
    const folder = folderOf({
      "user10/a.csv": sapimouse,
      "user2/b": sapimouse,
      "user2/day1/c.csv": sapimouse,
      "README.md": sapimouse,
      "labels.csv": "filename,is_illegal\nb,1\n",
      "empty.csv": "",
      ".DS_Store": "\0",
    });
    const logs = await readLogs([folder, join(folder, "user2/b")]);
    expect(ids(logs.recordings)).toEqual(["user2 b", "user2 c", "user10 a"]);
    expect(logs.notices).toEqual([expect.stringMatching(/^Skipped 3 files/)]);
    expect(ids(await readRecordings(join(folder, "user10/a.csv")))).toEqual(["user10 a"]);
  });

  test("a session name that repeats is made distinct, and so is a person in two data sets", async () => {
    const logs = await parseLogs([
      file("training_files/user7/s1", balabit),
      file("test_files/user7/s1", balabit),
      file("test_files/user9/s1", balabit),
      file("sapimouse/user9/s1.csv", sapimouse),
    ]);
    expect(ids(logs.recordings)).toEqual([
      "balabit/user9 s1",
      "sapimouse/user9 s1",
      "user7 test_files/s1",
      "user7 training_files/s1",
    ]);
    expect(logs.warnings).toHaveLength(2);
  });

  test("a damaged log in a folder is an error, not a stray", async () => {
    await expect(
      readLogs(folderOf({ "a/1.csv": sapimouse, "a/2.csv": `${sapimouse}56,Left,Drag,x,1\n` })),
    ).rejects.toThrow(/2\.csv:5/);
    await expect(readLogs(folderOf({ "notes.txt": "hello" }))).rejects.toThrow(/1 file, but no mouse log/);
  });

  test("a file too short to settle its unit follows the others", async () => {
    const { recordings } = await parseLogs([
      file("a/1", "t,x,y\n0,1,1\n0.016,4,4\n"),
      file("a/2", "t,x,y\n0,1,1\n1,4,4\n"),
    ]);
    expect(recordings[1].t[1]).toBe(1000);
  });

  test("worker threads give what one thread gives, refusals included", async () => {
    const log = (seed: number) =>
      lines(
        "t,x,y,note",
        times(9000, (i) => `${16 * i},${(i * seed) % 997},5,${"n".repeat(500)}`),
      );
    const files = { "a/1.csv": log(1), "a/2.csv": "name,age\n", "b/1.csv": log(2), "b/2.csv": log(3) };
    const logs = await readLogs(folderOf(files));
    const alone = await parseLogs(
      Object.entries(files).map(([name, text]) => ({ ...file(name, text), inFolder: name })),
    );
    expect(logs.recordings).toEqual(alone.recordings);
    expect(logs.skipped).toHaveLength(1);
    await expect(readLogs(folderOf({ ...files, "a/2.csv": "t,x,y\n0,?,1\n" }))).rejects.toMatchObject({
      name: "InputError",
    });
  });
});

describe("list cells", () => {
  const mousetrap = lines(
    "subject_nr,Condition,timestamps_m,xpos_m,ypos_m",
    '3,Typical,"[10.0, 20.0]","[0.0, -5.0]","[200.0, 190.0]"',
    "3,none,,,",
  );
  const psychopy = (x: string, y: string, left: string, time: string) =>
    lines("participant,mouse.x,mouse.y,mouse.leftButton,mouse.time", `007,"${x}","${y}","${left}","${time}"`);

  test("OpenSesame keeps its centre until the screen is known", async () => {
    const [trial, ...others] = await read(mousetrap);
    expect([trial.user, trial.labels, others]).toEqual(["3", { Condition: "Typical" }, []]);
    expect(eventsOf(trial)).toEqual([
      [10, 0, 200, 0, 0],
      [20, -5, 190, 0, 0],
    ]);
    expect(eventsOf((await read(mousetrap, { screen }))[0])[1]).toEqual([20, 395, 490, 0, 0]);
  });

  test("several trackers are named, and one can be chosen", async () => {
    const two = lines("timestamps_a,xpos_a,ypos_a,timestamps_b,xpos_b,ypos_b", "[1],[2],[3],[4],[5],[6]");
    await expect(read(two)).rejects.toThrow(/"xpos_a", "xpos_b".*--columns x=xpos_a/);
    const [trial] = await read(two, { columns: { x: "xpos_b" } });
    expect([eventsOf(trial), trial.labels]).toEqual([[[4, 5, 6, 0, 0]], {}]);
  });

  test("lists of unequal length are a bad row", async () => {
    await expect(read(mousetrap.replace("0.0, -5.0", "0.0"))).rejects.toThrow(/:2: the trial has 2 times, 1 x values/);
  });

  test("PsychoPy: seconds, y up, height units and NumPy's spelling", async () => {
    const log = psychopy("[np.float64(0.0), np.float64(0.5)]", "[0.25, -0.1]", "[0, 1]", "[0.5, 0.5167]");
    await expect(read(log)).rejects.toThrow(/--screen/);
    const [trial] = await read(log, { screen });
    expect([trial.user, eventsOf(trial)]).toEqual([
      "007",
      [
        [500, 400, 150, 0, 0],
        [516.7, 700, 360, 1, 1],
      ],
    ]);
  });

  test("PsychoPy's other units", async () => {
    const norm = psychopy("[0.5, 1]", "[0.9, 0]", "[0, 0]", "[0, 0.1]");
    await expect(read(norm, { screen })).rejects.toThrow(/--units norm/);
    expect(eventsOf((await read(norm, { screen, units: "norm" }))[0])[0]).toEqual([0, 600, 30, 0, 0]);
    expect(eventsOf((await read(psychopy("[10, 20]", "[30, 40]", "[0, 0]", "[0, 0.1]")))[0])[0]).toEqual([
      0, 10, -30, 0, 0,
    ]);
  });

  test("PsychoPy logs that hold no path say so", async () => {
    await expect(read("mouse.x,mouse.y,mouse.leftButton\n0.1,0.2,1\n", { screen })).rejects.toThrow(
      /"final".*every frame/,
    );
    await expect(read(psychopy("[0.1, 0.2]", "[0.1, 0.2]", "[1, 1]", "[1, 2]"), { screen })).rejects.toThrow(
      /"on click"/,
    );
  });
});

test("jsPsych reads the same from JSON and from CSV", async () => {
  const data = [
    { x: 1, y: 2, t: 30, event: "mousemove" },
    { x: 3, y: 4, t: 46, event: "mousedown" },
  ];
  const json = [
    { trial_type: "browser-check", trial_index: 0, subject: "s1", ...screen },
    { trial_type: "choice", trial_index: 1, mouse_tracking_data: data },
  ];
  const csv = lines(
    "trial_type,trial_index,subject,width,height,mouse_tracking_data",
    "browser-check,0,s1,800,600,",
    `choice,1,,,,"${JSON.stringify(data).replaceAll('"', '""')}"`,
  );
  const trials = await read(JSON.stringify(json));
  expect(await read(csv)).toEqual(trials);
  expect([ids(trials), trials[0].screen, eventsOf(trials[0])]).toEqual([
    ["s1 1"],
    screen,
    [
      [30, 1, 2, 0, 0],
      [46, 3, 4, 1, 1],
    ],
  ]);
});

test("rrweb: batched moves go before the click that overtook them", async () => {
  const step = (timestamp: number, data: object) => ({ type: 3, timestamp, data });
  const events = [
    { type: 4, timestamp: 1000, data: screen },
    step(1300, { source: 2, type: 1, x: 7, y: 8 }),
    step(1301, { source: 2, type: 5, id: 4 }),
    step(1350, { source: 2, type: 0, x: 7, y: 8 }),
    step(1500, {
      source: 1,
      positions: [
        { x: 1, y: 2, timeOffset: -400 },
        { x: 9, y: 9, timeOffset: null },
      ],
    }),
    step(1600, { source: 1 }),
    step(1700, { source: 3, x: 0, y: 900 }),
  ];
  const logs = await parse(JSON.stringify([{ events: events.slice(0, 3) }, { events: events.slice(3) }]));
  expect(eventsOf(logs.recordings[0])).toEqual([
    [1100, 1, 2, 0, 0],
    [1300, 7, 8, 1, 1],
    [1350, 7, 8, 2, 1],
    [1700, 7, 8, 3, 0],
  ]);
  expect([logs.recordings[0].screen, logs.files[0].dropped["position with no timeOffset"].count]).toEqual([screen, 1]);
});

test("evtrack: spaces, with JSON that is not quoted", async () => {
  const [recording] = await read(
    lines(
      "cursor timestamp xpos ypos event xpath attrs extras",
      "0 1000 0 0 load / {} {}",
      '0 1016 5 6 mousemove //p {"P":{"class":"a, b "c"}} {}',
      "0 1032 0 0 scroll / {} {}",
      "0 1048 0 0 blur / {} {}",
    ),
  );
  expect([eventsOf(recording), recording.labels]).toEqual([
    [
      [1016, 5, 6, 0, 0],
      [1032, 5, 6, 3, 0],
    ],
    {},
  ]);
});

test("MouseTracker: the raw sections alone, and all three of them", async () => {
  const section = (title: string, samples: string) => [
    title,
    "subjID,stim,order,condition,timestamps",
    `9,cat.jpg,1,Happy,101,${samples},`,
    "",
  ];
  const sections = [
    section("SPACE-SCALED TRACKS (X coordinates)", "0.1,0.2"),
    section("RAW TRACKS (X coordinates)", "411,412"),
    section("RAW TRACKS (Y coordinates)", "578,570"),
    section("RAW TRACKS (time)", "1,17"),
  ];
  const [trial] = await read(lines("9,1,-0.1;0.2", "", ...sections));
  expect([trial.user, trial.labels.condition, eventsOf(trial)]).toEqual([
    "9",
    "Happy",
    [
      [1, 411, 578, 0, 0],
      [17, 412, 570, 0, 0],
    ],
  ]);
  expect(await read(lines(...sections.slice(1)))).toEqual([trial]);
  await expect(read(lines(...sections.slice(0, 3)))).rejects.toThrow(/not in the section RAW TRACKS \(time\)/);
});

test("a layout that is named must fit", async () => {
  await expect(read(sapimouse, { format: "jspsych" })).rejects.toThrow(/lacks the columns mouse_tracking_data/);
});

describe("data-set files, on simulated files of each shape", () => {
  test("EMAKI, with its template and without", async () => {
    const rows = [3, 4].flatMap((task) => [
      `1,${task},1,mousemove,${task}000,5,6,,1366,768`,
      `1,${task},1,keydown,${task}008,,,a,1366,768`,
      `1,${task},1,mousemove,${task}016,7,8,,1366,768`,
    ]);
    const folder = folderOf({
      "emaki.csv": lines("user,task,trial,type,timestamp,X,Y,value,resolutionX,resolutionY", rows),
    });
    const recordings = await readRecordings(folder, { dataset: "emaki" });
    expect(ids(recordings)).toEqual(["1 3-1", "1 4-1"]);
    expect([recordings[1].labels.task, recordings[1].screen, recordings[1].t.length]).toEqual([
      "4",
      { width: 1366, height: 768 },
      2,
    ]);
    expect(ids(await readRecordings(folder))).toEqual(ids(recordings));
  });

  test("ACTIVITY", async () => {
    const folder = folderOf({
      "a.csv": lines("participant,trial,timestamp,x,y,type,label", "2,1,0,1,1,move,bold", "2,1,16,2,2,move,italic"),
    });
    const [trial] = await readRecordings(folder, { dataset: "activity" });
    expect(trial.intervals?.activity.map(({ value }) => value)).toEqual(["bold", "italic"]);
  });

  test("Clarkson", async () => {
    const [recording] = await readRecordings(folderOf({ "0412.txt": "0\t0\t1\t1\n16\t0\t2\t2\n32\t1\t2\t2\n" }), {
      dataset: "clarkson",
    });
    expect([recording.user, [...recording.event]]).toEqual(["0412", [0, 0, 1]]);
  });

  test("paths, codes and settings; a fault is named", async () => {
    const dataset = {
      version: 1,
      path: "{user}_{task}.csv",
      timeUnit: "s",
      recode: { task: { 3: "writing" } },
      mouse: { cpi: 800 },
    };
    const folder = folderOf({
      "logs/bo_3.csv": "t,x,y\n0,1,1\n1,2,2\n",
      "good.json": JSON.stringify(dataset),
      "bad.json": JSON.stringify({ ...dataset, timeUnit: "min", colums: {} }),
    });
    const [recording] = await readRecordings(join(folder, "logs"), { dataset: join(folder, "good.json") });
    expect([recording.user, recording.labels, recording.mouse, recording.t[1]]).toEqual([
      "bo",
      { task: "writing", cpi: "800" },
      { cpi: 800 },
      1000,
    ]);
    await expect(readRecordings(join(folder, "logs"), { dataset: join(folder, "bad.json") })).rejects.toThrow(
      /bad\.json: timeUnit: .*colums/,
    );
  });
});
