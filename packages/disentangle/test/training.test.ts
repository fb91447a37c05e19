import { decodeModelFile, encodeModelFile, Model } from "@dismouse/disentangle";
import { decodeCheckpoint, encodeCheckpoint, resolveConfig, train } from "@dismouse/disentangle/train";
import { createEngine } from "@dismouse/engine";
import { EventKind, simulate, SIMULATED_TASKS } from "@dismouse/preprocess";
import { afterAll, describe, expect, test } from "vitest";
import { SMALL_NETWORKS } from "./small.ts";

const engine = await createEngine({ threads: 1 });
afterAll(() => engine.dispose());

const everyone = simulate({ people: 5, sessions: 1, seconds: 9, tasks: SIMULATED_TASKS.slice(0, 1), seed: 3 });
const data = { people: everyone.slice(0, 3) };
const small = {
  ...SMALL_NETWORKS,
  batchSize: 8,
  shardSize: 8,
  learningRate: 0.005,
  warmupSteps: 5,
  losses: { user: 0.1 },
  decay: "linear",
};

describe.each(["default", "paper"])("the %s preset", (preset) => {
  test("a small model overfits a small set, and its file encodes and decodes", async () => {
    let first = {};
    const trained = await train(
      data,
      { ...small, preset, steps: 600 },
      { engine, onStep: ({ losses }) => (first = { ...losses, ...first }) },
    );
    // A stage reports only its own losses.
    const last = Object.assign({}, ...trained.history);
    expect(last.reconstruction).toBeLessThan(0.6 * first.reconstruction);
    expect(last.user).toBeLessThan(0.25 * first.user);

    await using model = await Model.open(await encodeModelFile(trained), { threads: 1 });
    const [source] = data.people;
    const rebuilt = await model.decode(await model.encode(source));
    const presses = ({ t, event }) => t.filter((_, i) => event[i] === EventKind.down);
    expect(presses(rebuilt)).toEqual(presses(source));
    expect(Math.abs(rebuilt.x[0] - source.x[0])).toBeLessThan(0.15 * source.screen.width);
  });
});

describe("stored runs", async () => {
  const settings = { ...small, steps: 16 };
  const validated = { ...data, validation: everyone.slice(3) };
  const checkpoints = [];
  const whole = await train(validated, settings, {
    engine,
    checkpointSeconds: 0,
    onCheckpoint: (one) => void checkpoints.push(one),
  });
  const bytes = await encodeModelFile(whole);

  test("a resumed run ends on the same weights", async () => {
    const resume = await decodeCheckpoint(await encodeCheckpoint(checkpoints[6]), "run.checkpoint");
    expect((await train(validated, settings, { engine, resume })).parameters).toEqual(whole.parameters);
  });

  test("a checkpoint refuses other settings and other recordings", async () => {
    await expect(train(data, { ...settings, seed: 9 }, { engine, resume: checkpoints[0] })).rejects.toThrow(
      /other seed, recordings/,
    );
  });

  test("validation people may not train", async () => {
    await expect(train({ ...data, validation: everyone.slice(2) }, settings, { engine })).rejects.toThrow(
      /both the training and the validation/,
    );
  });

  test("fine-tuning starts from the model's weights and sizes, and records its id", async () => {
    const from = await decodeModelFile(bytes, "small");
    const tuned = await train(data, { steps: 1, learningRate: 1e-9, batchSize: 2, shardSize: 2 }, { engine, from });
    const name = "unet.output.weight";
    tuned.parameters[name].values.forEach((value, i) => expect(value).toBeCloseTo(from.parameters[name].values[i], 6));
    expect(tuned.provenance.from).toBe(from.id);
  });

  test("a model file holds no classifier head and no person's name", async () => {
    expect(Object.keys(whole.parameters).some((name) => name.startsWith("heads."))).toBe(true);
    expect(new TextDecoder().decode(bytes)).not.toMatch(new RegExp(`heads\\.|${data.people[0].user}`));
  });

  const edited = (from, to) => Buffer.from(Buffer.from(bytes).toString("latin1").replace(from, to), "latin1");
  test.each([
    ["empty", new Uint8Array(), /not a DisMouse model file/],
    ["text", new TextEncoder().encode("t,x,y\n1,2,3\n"), /not a DisMouse model file/],
    ["cut short", bytes.subarray(0, -100), /cut short or damaged/],
    ["changed in one bit", bytes.with(-9, bytes.at(-9) ^ 1), /cut short or damaged/],
    ["from a later release", edited('"version":"1"', '"version":"9"'), /version is 9.*Upgrade/],
    ["missing a weight", edited("unet.output.weight", "unet.output.wxight"), /header is damaged/],
    ["of other sizes than it says", edited('\\"channels\\":16', '\\"channels\\":18'), /damaged/],
  ])("a model file that is %s is refused by name", async (_, damaged, message) => {
    const error = await Model.open(damaged, { name: "my.safetensors" }).catch((caught) => caught);
    expect([error.name, error.message.split(":")[0]]).toEqual(["InputError", "my.safetensors"]);
    expect(error.message).toMatch(message);
  });
});

test.each([
  [{ lerningRate: 1 }, /unknown key lerningRate\. Use one of .*learningRate/],
  [{ unet: { chanels: 8 } }, /unknown key unet\.chanels\. Use one of channels/],
  [{ steps: -1 }, /steps is -1/],
  [{ preset: "big" }, /preset is "big"/],
  [{ steps: 5, minutes: 1 }, /minutes.*cannot be set together with steps/],
  [{ batchSize: 20 }, /batchSize.*multiple of shardSize/],
  [{ unet: { groups: 7 } }, /unet\.groups.*must divide/],
])("the config %j is refused", (settings, message) => {
  expect(() => resolveConfig(settings)).toThrow(message);
});
