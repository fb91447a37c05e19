import type { Parameters } from "@dismouse/engine";
import type { Random } from "@dismouse/preprocess";
import { CholeskyDecomposition, inverse, Matrix } from "ml-matrix";
import { CODE_SIZE } from "../config.ts";
import type { EmbedUsers } from "../preset.ts";
import type { TrainingConfig } from "../training/config.ts";
import { drawDistortion } from "../training/crop.ts";
import type { TrainingSet } from "../training/set.ts";

const WINDOWS = { inAll: 2400, leastEach: 4, mostEach: 100 };
// The share of the mean variance added to every direction, so that none is blown up without bound.
const SHRINKAGE = 0.1;

/**
 * Within-class covariance normalisation (Hatch et al. 2006). The windows are distorted, so the directions along which
 * gain and polling rate move a code are shrunk with the rest of a person's own variation.
 */
export async function fitWhitening(
  set: TrainingSet,
  embed: EmbedUsers,
  random: Random,
  augment: TrainingConfig["augment"],
): Promise<Parameters> {
  const each = Math.max(WINDOWS.leastEach, Math.min(WINDOWS.mostEach, Math.floor(WINDOWS.inAll / set.people.length)));
  const windows = set.people.flatMap((mover) =>
    Array.from({ length: each }, () => set.drawWindow(mover, random, undefined, drawDistortion(random, augment))),
  );
  const raw = await embed(windows, asParameters(Array<number>(CODE_SIZE).fill(0), Matrix.eye(CODE_SIZE)));
  const codes = Matrix.from1DArray(windows.length, CODE_SIZE, raw);
  const within = Matrix.zeros(CODE_SIZE, CODE_SIZE);
  for (let first = 0; first < codes.rows; first += each) {
    const deviations = codes.subMatrix(first, first + each - 1, 0, CODE_SIZE - 1).center("column");
    within.add(deviations.transpose().mmul(deviations).div(codes.rows));
  }
  within.add(Matrix.eye(CODE_SIZE).mul((SHRINKAGE * within.trace()) / CODE_SIZE + 1e-9));
  return asParameters(
    codes.mean("column"),
    inverse(new CholeskyDecomposition(within).lowerTriangularMatrix).transpose(),
  );
}

function asParameters(centre: number[], whitening: Matrix): Parameters {
  return {
    "user.centre": { shape: [CODE_SIZE], values: Float32Array.from(centre) },
    "user.whitening": { shape: [CODE_SIZE, CODE_SIZE], values: Float32Array.from(whitening.to1DArray()) },
  };
}
