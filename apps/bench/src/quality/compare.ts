import type { Bench, Representation } from "../harness/bench.ts";
import type { Measure } from "../harness/experiment.ts";

const NAMES: Record<Representation, string> = { user: "E_user", nonuser: "E_nonuser", features: "75 features" };

/** Runs a protocol on one of the model's codes, and then on the 75 features, whose measures start with `features_`. */
export async function besideFeatures(
  bench: Bench,
  { name, data, code }: { name: string; data: string[]; code: Representation },
  run: (representation: Representation) => Promise<Measure[]>,
): Promise<Measure[]> {
  const measures: Measure[] = [];
  for (const representation of [code, "features"] as const) {
    const model = representation !== "features";
    const found = await bench.part(`${name}, ${NAMES[representation]}`, { data, model }, () => run(representation));
    for (const { measure, label, ...figure } of found) {
      measures.push({
        measure: model ? measure : `features_${measure}`,
        label: `${NAMES[representation]}: ${label}`,
        ...figure,
      });
    }
  }
  return measures;
}
