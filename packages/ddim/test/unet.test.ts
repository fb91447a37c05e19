import { unet } from "@dismouse/ddim";
import { compileRows, createEngine, frozen, initialise, mapValues, withRows } from "@dismouse/engine";
import { afterAll, expect, test } from "vitest";

const engine = await createEngine({ threads: 1 });
afterAll(() => engine.dispose());

const config = { channels: 8, levels: 4, blocksPerLevel: 2, middleBlocks: 4, groups: 2 };
const rowShapes = { x: [16, 2], step: [], condition: [3] };
const network = (weights, inputs) => ({ y: unet(weights, inputs, 2, config) });
let draws = 0;
const draw = () => Math.sin((++draws) ** 2);
const fresh = initialise(network, withRows(rowShapes, 1), draw);
const inputs = {
  x: new Float32Array(64).map(draw),
  step: Float32Array.of(5, 700),
  condition: new Float32Array(6).map(draw),
};

async function run(parameters, changes = {}) {
  using program = compileRows(engine, (tensors) => network(frozen(parameters), tensors), rowShapes);
  const { y } = await program.run({ ...inputs, ...changes });
  return [[...y.subarray(0, 32)], [...y.subarray(32)]];
}

test("the paper's layout has 20 residual blocks, and starts at zero", async () => {
  expect(Object.keys(fresh).filter((name) => name.endsWith("second.conv.weight"))).toHaveLength(20);
  expect(new Set((await run(fresh)).flat().map(Math.abs))).toEqual(new Set([0]));
});

test.each(Object.keys(inputs))("a window's %s changes its own output and no other", async (name) => {
  const parameters = mapValues(fresh, ({ shape, values }) => ({
    shape,
    values: values.map((value) => value + 0.1 * draw()),
  }));
  const [before, after] = [await run(parameters), await run(parameters, { [name]: inputs[name].with(0, 2) })];
  expect(after[0]).not.toEqual(before[0]);
  expect(after[1]).toEqual(before[1]);
});
