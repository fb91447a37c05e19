import { perturb, restyle } from "@dismouse/augment";
import type { Model } from "@dismouse/disentangle";
import { scoreMean, wilcoxon } from "@dismouse/eval";
import { excerpt, simulate, toWindows, windowPixels, type Recording } from "@dismouse/preprocess";
import { formatP } from "@dismouse/report/page";
import { draw } from "@dismouse/report/plot";
import * as Plot from "@observablehq/plot";
import { extent, greatest, range } from "d3-array";
import { sapimouse, sapimouseName } from "../data/sets.ts";
import type { Experiment, Sheet } from "../harness/experiment.ts";
import { reconstructionError } from "../quality/reconstruction.ts";
import { generated } from "./part.ts";

const COLUMNS = ["reconstruction", "E_user + noise", "E_nonuser + noise", "x_T + noise"];
/** The noise's deviation, as a share of that of the part it is added to. */
const LAMBDA = 0.7;
const EXCERPT_MS = 4000;
const SIMULATED = "The picture shows simulated people, since real movement may not be passed on; a dot is 50 ms.";

export const figure3: Experiment = {
  name: "figure3",
  async run(bench) {
    const { seed } = bench.options;
    const sheet = await generated(bench, "Figure 3", ["sapimouse"], async () => {
      const model = await bench.model();
      const real = (await sapimouse(bench)).probe.recordings.map((one) => excerpt(one, one.t[0], one.t[0] + 16_000));
      const errors = (await perturbed(model, real, seed)).map((copies) =>
        copies.map((copy, i) => reconstructionError(real[i], copy)),
      );
      const people = real.map(({ user }) => user);
      const rows = errors.map((own, i): Sheet["rows"][number] => [
        COLUMNS[i],
        { ...scoreMean(own, people), unit: "number" },
        formatP(wilcoxon(own, errors[0]).p),
      ]);
      const shown = simulate({ people: 4, sessions: 1, tasks: ["pointing"], seconds: EXCERPT_MS / 1000, seed });
      const columns = [shown, ...(await perturbed(model, shown, seed))];
      const panels = columns.flatMap((column, c) =>
        column.map((recording, r) => ({
          recording,
          column: ["original", ...COLUMNS][c],
          row: `example ${r + 1}`,
          real: c === 0,
          frame: shown[r],
        })),
      );
      return { rows, svg: drawPanels("Four movements, and each with noise on one part", panels) };
    });
    const note =
      `Gaussian noise of ${LAMBDA} times a part's own size is added to one part at a time. MSE is on the first 16 s of the 1-minute recordings of ` +
      `${sapimouseName(bench)}, and p is Wilcoxon's against the reconstruction. On x_T the noise goes to the UNet's part, as in \`vary\`. ${SIMULATED}`;
    return [{ title: "DisMouse Figure 3: noise on each part", note, header: ["decoded with", "MSE", "p"], ...sheet }];
  },
};

export const figure4: Experiment = {
  name: "figure4",
  async run(bench) {
    const { seed } = bench.options;
    const svg = await generated(bench, "Figure 4", [], async () => {
      const model = await bench.model();
      const everyone = simulate({ people: 8, sessions: 1, tasks: ["pointing"], seed });
      const manners: Float32Array[] = [];
      for (const recording of everyone) manners.push(await model.manner(recording));
      const pairs = everyone.flatMap((_, a) => range(a).map((b) => [b, a]));
      const [a, b] =
        greatest(pairs, ([i, j]) => Math.hypot(...manners[i].map((value, k) => value - manners[j][k]))) ?? [];
      const [ofA, ofB] = [a, b].map((person) =>
        range(5).map((i) => excerpt(everyone[person], 10_000 * i, 10_000 * i + EXCERPT_MS)),
      );
      const rows = [
        { row: "A", recordings: ofA, frames: ofA },
        {
          row: "A as B",
          recordings: await restyle(model, ofA, { like: manners[b], keepDetail: true, seed }),
          frames: ofA,
        },
        {
          row: "B as A",
          recordings: await restyle(model, ofB, { like: manners[a], keepDetail: true, seed }),
          frames: ofB,
        },
        { row: "B", recordings: ofB, frames: ofB },
      ];
      const panels = rows.flatMap(({ row, recordings, frames }) =>
        recordings.map((recording, i) => ({
          recording,
          row,
          column: `example ${i + 1}`,
          real: recordings === frames,
          frame: frames[i],
        })),
      );
      return drawPanels("Two people's movements, and each in the other's manner", panels);
    });
    const note = `The two least alike of eight people swap E_user, and keep E_nonuser and x_T. Originals are green. ${SIMULATED}`;
    return [{ title: "DisMouse Figure 4: swapping E_user", note, header: [], rows: [], svg }];
  },
};

/** The recordings decoded in each of the ways of {@link COLUMNS}. */
async function perturbed(model: Model, recordings: Recording[], seed: number): Promise<Recording[][]> {
  const [encoded, decoded] = [await model.encode(recordings), new Array<Recording[]>()];
  for (const levels of [{}, { user: LAMBDA }, { nonuser: LAMBDA }, { detail: LAMBDA }]) {
    const noisy = encoded.map((parts, i) => perturb(parts, levels, `${seed}/${i}`));
    decoded.push(await model.decode(noisy, { seed }));
  }
  return decoded;
}

interface Panel {
  recording: Recording;
  row: string;
  column: string;
  real: boolean;
  /** Panels with the same frame share a scale. */
  frame: Recording;
}

function drawPanels(ariaLabel: string, panels: Panel[]): string {
  const dots = panels.flatMap(({ recording, frame, ...panel }) => {
    const framed = panels.filter((other) => other.frame === frame);
    const [[left = 0, right = 0], [top = 0, bottom = 0]] = (["x", "y"] as const).map((axis) =>
      extent(framed.flatMap((other) => [...other.recording[axis]])),
    );
    const size = Math.max(right - left, bottom - top, 1);
    const pixels = windowPixels(toWindows(recording)[0]);
    const moved = range(pixels.length / 2).filter(
      (i) => pixels[2 * i] !== pixels[2 * i - 2] || pixels[2 * i + 1] !== pixels[2 * i - 1],
    );
    return moved.map((i) => ({
      ...panel,
      x: (pixels[2 * i] - (left + right) / 2) / size,
      y: (pixels[2 * i + 1] - (top + bottom) / 2) / size,
    }));
  });
  const place = { x: "x", y: "y", fx: "column", fy: "row" };
  const colour = ({ real }: { real: boolean }): string => (real ? "#3ca951" : "#e4572e");
  const facet = (name: "row" | "column"): Plot.ScaleOptions => ({
    domain: [...new Set(panels.map((panel) => panel[name]))],
    label: null,
  });
  return draw({
    ariaLabel,
    width: 760,
    height: 570,
    marginLeft: 70,
    marginRight: 4,
    x: { axis: null, domain: [-0.55, 0.55] },
    y: { axis: null, domain: [0.55, -0.55] },
    fx: facet("column"),
    fy: facet("row"),
    marks: [
      Plot.frame({ strokeOpacity: 0.2 }),
      Plot.line(dots, { ...place, stroke: colour, strokeWidth: 1 }),
      Plot.dot(dots, { ...place, fill: colour, r: 1.5 }),
    ],
  }).markup;
}
