import type { Model, Parts } from "@dismouse/disentangle";
import { scoreMean, wilcoxon } from "@dismouse/eval";
import { createRandom, excerpt, type Matrix, type Random, type Recording } from "@dismouse/preprocess";
import { formatNumber, formatP } from "@dismouse/report/page";
import { mean } from "d3-array";
import { evenly } from "../data/sets.ts";
import type { Bench } from "../harness/bench.ts";
import { unlessMissing, type Experiment, type Figure } from "../harness/experiment.ts";
import { reconstructionError } from "../quality/reconstruction.ts";
import type { Corpus } from "./corpora.ts";
import { IDENTIFICATION } from "./problems.ts";

const SECONDS = 60;

const VARIANTS: { name: string; published: number[]; change: (parts: Parts, noise: Noise) => Parts }[] = [
  { name: "nothing replaced", published: [9.86e-5, 3.24e-5], change: (parts) => parts },
  {
    name: "E_user → noise",
    published: [1.46e-2, 4.3e-3],
    change: (parts, noise) => retimed({ ...parts, user: noise(parts.user) }),
  },
  {
    name: "E_nonuser → noise",
    published: [1.15e-2, 9.12e-3],
    change: (parts, noise) => ({ ...parts, nonuser: noise(parts.nonuser) }),
  },
  { name: "x_T → noise", published: [1.29e-3, 5.26e-4], change: (parts) => retimed({ ...parts, chance: {} }) },
  {
    name: "x_T → noise, but for its timing",
    published: [NaN, NaN],
    change: (parts) => ({ ...parts, chance: { timing: parts.chance.timing } }),
  },
];

type Noise = (code: Matrix<Float32Array>) => Matrix<Float32Array>;

// New timing would otherwise drift ever further from the original's clock.
function retimed(parts: Parts): Parts {
  const { t } = parts.source.recording;
  return { ...parts, durationMs: t[t.length - 1] - t[0] };
}

export const table1: Experiment = {
  name: "table1",
  async run(bench) {
    const columns: { name: string; cells: [Figure, string][] }[] = [];
    const skips: string[] = [];
    for (const { corpus } of IDENTIFICATION) {
      const name = `Table 1 on ${corpus.name}`;
      const cells = await unlessMissing(name, () =>
        bench.part(name, { data: [corpus.folder], model: true }, () => replaceEach(bench, corpus)),
      );
      if (typeof cells === "string") skips.push(cells);
      else columns.push({ name: corpus.name, cells });
    }
    const note =
      `Reconstruction MSE of the first ${SECONDS} s of one recording a person, with each part replaced by Gaussian noise. Each p is ` +
      "Wilcoxon's against the first row. Under the default preset the noise has the code's own size, and a new E_user or x_T " +
      "changes the timing within the same total length, which this measure counts as error. The published figures are from other data.";
    return [
      {
        title: "DisMouse Table 1: each part replaced by noise",
        note: [note, ...skips].join(" "),
        header: [
          "decoded with",
          ...columns.flatMap(({ name }) => [name, "p"]),
          "published: ACTIVITY",
          "published: EMAKI",
        ],
        rows: VARIANTS.map(({ name, published }, i) => [
          name,
          ...columns.flatMap(({ cells }) => cells[i]),
          ...published.map((mse) => formatNumber(mse)),
        ]),
      },
    ];
  },
};

async function replaceEach(bench: Bench, corpus: Corpus): Promise<[Figure, string][]> {
  const { quick, seed } = bench.options;
  const firsts = [...Map.groupBy(await corpus.read(bench), ({ user }) => user).values()].map(([first]) => first);
  const recordings = evenly(firsts, quick ? 8 : Infinity).map((first): Recording =>
    excerpt(first, first.t[0], first.t[0] + 1000 * SECONDS),
  );
  const model = await bench.model();
  const parts = await model.encode(recordings);
  const noise = noiseFor(model, createRandom(seed, "table 1"));
  const errors: number[][] = [];
  for (const { change } of VARIANTS) {
    const decoded = await model.decode(
      parts.map((own) => change(own, noise)),
      { seed },
    );
    errors.push(decoded.map((copy, i) => reconstructionError(recordings[i], copy)));
  }
  const people = recordings.map(({ user }) => user);
  return errors.map((own) => [{ ...scoreMean(own, people), unit: "number" }, formatP(wilcoxon(own, errors[0]).p)]);
}

function noiseFor({ config }: Model, random: Random): Noise {
  return (code) => {
    // The default preset's E_user has unit length, so N(0, I) would be eight times anything that it has met.
    const size = config.preset === "paper" ? 1 : Math.sqrt(mean(code.values, (value) => value * value) ?? 1);
    return { ...code, values: code.values.map(() => size * random.normal()) };
  };
}
