import { readFileSync } from "node:fs";
import {
  calibrate,
  Gallery,
  identify,
  leastFalseAccept,
  shippedCalibration,
  verify,
  verifyLive,
  type Embedder,
} from "@dismouse/disentangle/gallery";
import { loadPretrained } from "@dismouse/disentangle/node";
import { createRandom, EventKind, excerpt, InputError, simulate, type Recording } from "@dismouse/preprocess";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";

const model = await loadPretrained({ threads: 1 });
afterAll(() => model.dispose());

const everyone = simulate({ people: 14, seconds: 48, tasks: ["pointing"] });
const [known, probes] = ["pointing-1", "pointing-2"].map((name) => everyone.filter(({ session }) => session === name));
const still = { ...probes[0], x: probes[0].x.map(() => 7), y: probes[0].y.map(() => 7) };

async function galleryOf(recordings: Recording[], embedder: Embedder = model) {
  const gallery = new Gallery();
  await gallery.enrol(embedder, recordings);
  return gallery;
}

/** A model whose E_user is a person's own axis plus noise, so that right answers are known. */
const oracle: Embedder = {
  id: "oracle",
  async embed(windows) {
    const values = new Float32Array(64 * windows.length);
    windows.forEach(({ track: { recording }, start }, row) => {
      const person = everyone.findIndex(({ x }) => x.length === recording.x.length && x[99] === recording.x[99]) >> 1;
      const random = createRandom(recording.x.length, start);
      for (let i = 0; i < 64; i++) values[64 * row + i] = Number(i === person) + 0.1 * random.normal();
    });
    const user = { rows: windows.length, columns: 64, values };
    return { user, nonuser: user };
  },
};

const gallery = await galleryOf(known);

describe("a gallery", () => {
  test("is added to, passes over repeats and stillness, and forgets people", async () => {
    const small = await galleryOf(known.slice(0, 2));
    const { added, repeated, still: unmoved } = await small.enrol(model, [known[0], probes[0], still, known[2]]);
    expect([added, repeated, unmoved]).toEqual([[probes[0], known[2]], [known[0]], [still]]);
    small.remove("sim2");
    const reopened = await Gallery.decode(await small.encode());
    expect(reopened.people).toMatchObject([
      { user: "sim1", recordings: 2 },
      { user: "sim3", recordings: 1 },
    ]);
    expect(() => reopened.remove("sim2")).toThrow(/"sim2" is not in the gallery, which holds sim1, sim3/);
    await expect(small.enrol(model, [still])).rejects.toThrow(/never moves/);
  });

  test("keeps times to the microsecond over days", async () => {
    const t = known[0].t.map((ms, i) => 1.7e12 + ms + (i > 50 ? 3e8 + 0.125 : 0));
    const [stored] = (await Gallery.decode(await (await galleryOf([{ ...known[0], t }])).encode())).recordingsOf(
      "sim1",
    );
    expect(Math.max(...stored.t.map((ms, i) => Math.abs(ms - (t[i] - t[0]))))).toBeLessThan(0.001);
    expect([stored.x, stored.event]).toEqual([known[0].x, known[0].event]);
  });

  test("of format version 1, made by a model that is gone, opens and is embedded again", async () => {
    const stored = await Gallery.decode(readFileSync(new URL("gallery-v1.bin", import.meta.url)));
    expect([stored.modelId, ...stored.people.map(({ user }) => user)]).toEqual(["retired", "sim1", "sim2"]);
    const [answer] = await identify(model, stored, stored.recordingsOf("sim2"));
    expect([answer.predicted, answer.score, stored.modelId]).toEqual(["sim2", expect.closeTo(1, 4), model.id]);
  });

  test("that is damaged anywhere is refused, or reads the same", async () => {
    const bytes = await (await galleryOf([excerpt(known[0], 0, 1000), excerpt(known[1], 0, 1000)])).encode();
    const damage = fc.tuple(fc.nat(bytes.length - 1), fc.nat(7));
    await fc.assert(
      fc.asyncProperty(fc.oneof(damage, fc.tuple(fc.nat(900), fc.nat(7))), async ([at, bit]) => {
        const outcome = await Gallery.decode(bytes.with(at, bytes[at] ^ (1 << bit))).then(
          (opened) => opened.encode(),
          (error: unknown) => error,
        );
        if (!(outcome instanceof InputError)) expect(outcome).toEqual(bytes);
        await expect(Gallery.decode(bytes.subarray(0, at), "g")).rejects.toThrow(/^g: /);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe("calibration", () => {
  test("that ships was made with the model that ships (else run `npm run calibrate`)", () => {
    expect(shippedCalibration(model)).toMatchObject({ model: model.id, people: 12 });
  });

  test("supports only the rates that the rule of three allows", async () => {
    expect(leastFalseAccept({ people: 12 })).toBe(3 / 66);
    await expect(verify(model, gallery, probes, { falseAccept: 0.001 })).rejects.toThrow(
      /14 people.*0.033 or more.*78 people/,
    );
  });

  test("never passes from one model to another", async () => {
    const small = await galleryOf(known.slice(0, 3));
    await expect(verify(model, small, [probes[0]])).resolves.toHaveLength(1);
    await expect(verify(oracle, small, [probes[0]])).rejects.toThrow(/rests on 3 people/);
    await expect(verify(oracle, small, [probes[0]], { calibration: shippedCalibration(model) })).rejects.toThrow(
      /another model/,
    );
    const calibration = await calibrate(oracle, await galleryOf(known, oracle));
    await expect(verify(oracle, small, [probes[0]], { calibration })).resolves.toMatchObject([{ accepted: true }]);
  });

  test.each([0.05, 0.3])("lets about %d of impostors pass", async (falseAccept) => {
    const claims = probes.flatMap((probe) =>
      known.filter(({ user }) => user !== probe.user).map(({ user }) => ({ ...probe, user })),
    );
    const verdicts = await verify(oracle, await galleryOf(known, oracle), claims, { falseAccept });
    const share = verdicts.filter(({ accepted }) => accepted).length / claims.length;
    expect(Math.abs(share - falseAccept)).toBeLessThan(3 * Math.sqrt((falseAccept * (1 - falseAccept)) / 91));
  });
});

describe("identify", () => {
  test("names simulated people far more often than chance", async () => {
    const answers = await identify(model, gallery, probes, { falseAccept: 1 });
    expect(answers.filter(({ user, predicted }) => predicted === user).length).toBeGreaterThanOrEqual(7);
  });

  test("answers nobody for a stranger and for no movement", async () => {
    const calibration = await calibrate(oracle, await galleryOf(known, oracle));
    const answers = await identify(oracle, await galleryOf([known[0]], oracle), [...probes, still], {
      calibration,
      falseAccept: 0.05,
    });
    expect(answers[0].predicted).toBe("sim1");
    expect(answers.filter(({ predicted }) => predicted).length).toBeLessThanOrEqual(3);
    expect(answers.at(-1)).toMatchObject({ score: NaN, movingSeconds: 0 });
  });
});

describe("verify", () => {
  const random = createRandom(1);
  const cut = excerpt(known[0], 10_123, 40_000);
  const shaken = (values: Float64Array) => values.map((value) => Math.round(1.05 * value + 30 + random.normal()));

  test.each([
    ["whole", known[0]],
    ["cut, and on another clock", { ...cut, t: cut.t.map((ms) => ms + 1e9) }],
    ["slowed to half", { ...cut, t: cut.t.map((ms) => 2 * ms) }],
    [
      "shaken, and at a drifting speed",
      {
        ...cut,
        t: cut.t.map((ms) => 1.5 * ms + 800 * Math.sin(ms / 1000)),
        x: cut.x.map((value) => Math.round(value + 2 * random.normal())),
      },
    ],
    [
      "the same clicks by other paths",
      {
        ...cut,
        t: cut.t.map((ms) => 2 * ms),
        x: cut.x.map((value, i) =>
          cut.event[i] === EventKind.move ? value + Math.round(30 * random.normal()) : value,
        ),
      },
    ],
    [
      "scaled, shifted, shaken and hurried",
      { ...cut, t: cut.t.map((ms) => 0.96 * ms), x: shaken(cut.x), y: shaken(cut.y) },
    ],
  ])("rejects a replay: %s", async (_, replay) => {
    await expect(verify(model, gallery, [replay], { falseAccept: 1 })).resolves.toMatchObject([
      { accepted: false, outcome: "replay" },
    ]);
  });

  test("takes no new movement for a replay, and declines too little", async () => {
    const verdicts = await verify(model, gallery, [...probes, excerpt(probes[0], 0, 1500), still], { falseAccept: 1 });
    expect(verdicts.map(({ outcome }) => outcome)).toEqual([
      ...probes.map(() => "match"),
      "too little movement",
      "too little movement",
    ]);
  });

  test("refuses a claim to be someone who is not enrolled", async () => {
    await expect(verify(model, gallery, [{ ...probes[0], user: "zoe" }])).rejects.toThrow(
      /"zoe" is not in the gallery/,
    );
  });

  test("live, in pieces, ends as it does on the whole recording, and forgets beyond its horizon", async () => {
    const { t, x, y, event } = probes[0];
    const names = Object.keys(EventKind) as (keyof typeof EventKind)[];
    const events = Array.from(t, (ms, i) => ({ t: ms, x: x[i], y: y[i], event: names[event[i]] }));
    const live = await verifyLive(model, gallery, "sim1");
    expect((await live.push(events.slice(0, 20))).outcome).toBe("too little movement");
    expect(await live.push(events.slice(20))).toEqual({
      ...(await verify(model, gallery, [probes[0]]))[0],
      session: "live",
    });
    expect((await live.push([{ t: 200_000, x: 1, y: 1 }])).outcome).toBe("too little movement");
  });
});
