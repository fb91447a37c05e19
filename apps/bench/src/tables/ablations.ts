import type { Codes } from "@dismouse/disentangle";
import type { MouseWindow } from "@dismouse/preprocess";
import { progress } from "@dismouse/terminal/io";
import type { Bench } from "../harness/bench.ts";
import type { Experiment } from "../harness/experiment.ts";
import { runContest, type Method } from "./contest.ts";
import { trainingCorpus } from "./corpora.ts";
import { trainingSteps } from "./inputs.ts";
import { IDENTIFICATION } from "./problems.ts";

/** The paper's accuracies are for ACTIVITY and EMAKI. */
const ABLATIONS = [
  { name: "all losses", losses: {}, user: [51, 37.6], nonuser: [28.35, 13.62] },
  { name: "without L_user", losses: { user: 0 }, user: [40.82, 26.52], nonuser: [35.14, 19.48] },
  { name: "without L_nonuser", losses: { nonuser: 0 }, user: [42.07, 32.49], nonuser: [39.48, 22.89] },
  { name: "without L_MI", losses: { information: 0 }, user: [45.46, 31.07], nonuser: [33.59, 18.76] },
];

type Ablation = (typeof ABLATIONS)[number];

export const table3: Experiment = {
  name: "table3",
  async run(bench) {
    const { preset = "default" } = bench.options;

    const sheets = [];
    for (const [code, better] of [
      ["user", "Higher"],
      ["nonuser", "Lower"],
    ] as const) {
      const methods = ABLATIONS.map((ablation): Method => {
        const of: Method["input"]["of"] = async (_, { windows }) => (await embed(bench, ablation, windows))[code];
        return { name: `E_${code}, ${ablation.name}`, input: { needs: "ablation", of }, published: ablation[code] };
      });
      const note =
        `Identification on unseen recordings. ${better} is better. Each model was trained anew, with the ${preset} preset, for ` +
        `only ${trainingSteps(bench, "ablation")} steps on ${trainingCorpus(bench).name}, from one seed. The published figures are from other data, and leaky.`;
      const title = `DisMouse Table 3: ablations, E_${code}`;
      sheets.push(
        await runContest(bench, { title, note, methods, problems: IDENTIFICATION, published: ["ACTIVITY", "EMAKI"] }),
      );
    }
    return sheets;
  },
};

async function embed(bench: Bench, ablation: Ablation, windows: MouseWindow[]): Promise<Codes> {
  const { Model } = await import("@dismouse/disentangle");
  const bytes = await bench.once(`model ${ablation.name}`, () => trained(bench, ablation));
  await using model = await Model.open(bytes, { device: bench.options.device });
  return await model.embed(windows);
}

function trained(bench: Bench, { name, losses }: Ablation): Promise<Uint8Array> {
  const { preset = "default", seed, device } = bench.options;
  const [corpus, steps] = [trainingCorpus(bench), trainingSteps(bench, "ablation")];
  return bench.part(
    `training, ${name}`,
    { data: [corpus.folder], model: false, settings: [preset, steps] },
    async () => {
      const [{ encodeModelFile }, { train }] = await Promise.all([
        import("@dismouse/disentangle"),
        import("@dismouse/disentangle/train"),
      ]);
      await using engine = await (await import("@dismouse/engine")).createEngine({ device, mode: "training" });
      using bar = progress(`Training, ${name}`);
      const onStep = ({ step }: { step: number }): void => bar.onProgress(step, steps);
      const { config, provenance, parameters } = await train(
        { people: await corpus.read(bench) },
        { preset, steps, seed, losses },
        { engine, onStep },
      );
      return await encodeModelFile({ config, provenance, parameters });
    },
  );
}
