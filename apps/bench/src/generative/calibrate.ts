// Writes the calibration that ships with the model. Run it after every change of that model:
//   DISMOUSE_DATA=.data node --conditions=dismouse-source apps/bench/src/generative/calibrate.ts
import { join } from "node:path";
import { calibrate, Gallery } from "@dismouse/disentangle/gallery";
import { writeFileAtomic } from "@dismouse/preprocess/node";
import { notice } from "@dismouse/terminal/io";
import { quantileSorted, range } from "d3-array";
import { sapimouseRecordings } from "../data/sets.ts";
import { Bench } from "../harness/bench.ts";

const PATH = join(import.meta.dirname, "../../../../packages/disentangle/src/gallery/shipped.json");
const QUANTILES = 100;

await using bench = new Bench({ people: "validation", seed: 1, cache: ".cache/bench" });
const [model, gallery] = [await bench.model(), new Gallery()];
await gallery.enrol(model, await sapimouseRecordings(bench, "validation"));
const calibration = await calibrate(model, gallery);
const levels = calibration.levels.map(({ seconds, scores }) => ({
  seconds: Number(seconds.toFixed(1)),
  scores: range(QUANTILES + 1).map((i) => Number(quantileSorted(scores, i / QUANTILES)?.toFixed(3))),
}));
await writeFileAtomic(PATH, `${JSON.stringify({ ...calibration, levels })}\n`);
notice(`Wrote ${PATH}. Format it with Prettier.`);
