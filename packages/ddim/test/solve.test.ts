import { guided, invert, linearSchedule, logSchedule, sample, thinSchedule } from "@dismouse/ddim";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

// For data from N(mean, spread²) the ideal denoiser is linear, and the flow keeps (x − mean) / √(spread² + σ²) fixed.
const gaussian = (mean, spread) => (x, sigma) =>
  x.map((value) => mean + ((value - mean) * spread ** 2) / (spread ** 2 + sigma ** 2));
const exactSample = (noise, mean, spread, most) =>
  mean + ((noise * Math.hypot(1, most) - mean) * spread) / Math.hypot(spread, most);
const levels = (steps) => logSchedule({ steps, least: 0.002, most: 20 });

async function samplingError(steps, order) {
  const [result] = await sample(gaussian(0.3, 0.7), Float32Array.of(1.5), { sigmas: levels(steps), order });
  return Math.abs(result - exactSample(1.5, 0.3, 0.7, 20));
}

async function inversionError(steps, order) {
  const [noise] = await invert(gaussian(0.3, 0.7), Float32Array.of(exactSample(1.5, 0.3, 0.7, 20)), {
    sigmas: levels(steps),
    order,
  });
  return Math.abs(noise - 1.5);
}

describe.each([
  ["sample", samplingError],
  ["invert", inversionError],
])("%s", (_, error) => {
  test.each([1, 2])("converges on the closed form at order %s", async (order) => {
    expect(await error(160, order)).toBeLessThan(order === 1 ? 0.03 : 0.002);
    expect(Math.log2((await error(80, order)) / (await error(160, order)))).toBeCloseTo(order, 0.4);
  });
});

test("a first-order step is the paper's equation 5", async () => {
  const alpha = (sigma) => 1 / (1 + sigma ** 2);
  const [low, high] = [0.5, 2];
  const denoise = gaussian(0.3, 0.7);
  const f = (xt) => denoise(Float32Array.of(xt / Math.sqrt(alpha(low))), low)[0];
  const [xt] = await invert(denoise, Float32Array.of(1), { sigmas: [low], order: 1 });
  const epsilon = (xt - Math.sqrt(alpha(low)) * f(xt)) / Math.sqrt(1 - alpha(low));
  const [next] = await invert(denoise, Float32Array.of(1), { sigmas: [low, high], order: 1 });
  expect(next).toBeCloseTo(Math.sqrt(alpha(high)) * f(xt) + Math.sqrt(1 - alpha(high)) * epsilon, 5);
});

test("sampling undoes inversion", async () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.asyncProperty(number(-1, 1), number(0.3, 2), number(-2, 2), async (mean, spread, value) => {
    const [denoise, options] = [gaussian(mean, spread), { sigmas: levels(60) }];
    const [back] = await sample(denoise, await invert(denoise, Float32Array.of(value), options), options);
    expect(back).toBeCloseTo(value, 1.3);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("guidance extrapolates from the unconditional estimate", async () => {
  expect([
    ...(await guided(
      () => Float32Array.of(3),
      () => Float32Array.of(1),
      2,
    )(Float32Array.of(0), 1)),
  ]).toEqual([5]);
});

test("an abort stops the solver", async () => {
  await expect(
    sample(gaussian(0, 1), Float32Array.of(0), { sigmas: levels(4), signal: AbortSignal.abort() }),
  ).rejects.toThrow(/abort/);
});

test("the linear schedule has the α of Ho et al.", () => {
  const sigmas = linearSchedule();
  // numpy.cumprod(1 - numpy.linspace(1e-4, 0.02, 1000)) at 0, 499 and 999.
  const alphas = [0, 499, 999].map((step) => 1 / (1 + sigmas[step] ** 2));
  [0.9999, 0.0785872429, 4.03582977e-5].forEach((expected, i) => expect(alphas[i] / expected).toBeCloseTo(1, 7));
  expect(thinSchedule(sigmas, 4)).toEqual([0, 333, 666, 999].map((step) => sigmas[step]));
});
