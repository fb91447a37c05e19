import type { Matrix, Recording } from "@dismouse/preprocess";
import type { Description } from "../describe.ts";
import { metricRows } from "../metric-rows.ts";
import { describeAuthorsDirections, describeDirections } from "./directions.ts";
import { describeIdealPath } from "./ideal-path.ts";
import { describeSpeeds } from "./speeds.ts";
import { allocateSteps, loadSteps } from "./steps.ts";

/** Settings of {@link dynamicsMetrics}. */
export interface DynamicsOptions {
  /** `appendix` (the default) follows the paper's Appendix B. `kuric2024` reproduces its authors' numbers. */
  convention?: "appendix" | "kuric2024";
  /** The label that marks which target the cursor is heading for. Default `target`, where a recording has it. */
  target?: string;
}

const WEIGHTED = ["max", "min", "q95", "q5", "mean_weighted", "mean", "median", "std"] as const;
const PLAIN = WEIGHTED.filter((statistic) => statistic !== "mean_weighted");

// The order is that of the authors' published tables.
const AGGREGATES: Record<string, readonly (keyof Description)[]> = {
  velocity: WEIGHTED,
  velocity_x: WEIGHTED,
  velocity_y: WEIGHTED,
  distance: PLAIN,
  pace: WEIGHTED,
  acceleration: WEIGHTED,
  acceleration_x: WEIGHTED,
  acceleration_y: WEIGHTED,
  acceleration_positive: WEIGHTED,
  acceleration_negative: WEIGHTED,
  angle: PLAIN,
  velocity_angular: [...WEIGHTED.slice(0, -2), "std", "median"],
  curvature: [...PLAIN.slice(0, -2), "std", "median"],
  deviation: PLAIN.filter((statistic) => statistic !== "min"),
  velocity_smooth: WEIGHTED,
};
const AGGREGATED = Object.entries(AGGREGATES).flatMap(([series, statistics]) =>
  statistics.map((statistic) => ({ name: `${series}_${statistic}`, series, statistic })),
);

/** The columns of {@link dynamicsMetrics}. */
export const DYNAMICS_METRIC_NAMES: readonly string[] = [
  ...["flip_x_count", "flip_y_count"],
  ...AGGREGATED.map(({ name }) => name),
  ...["distance_sum", "duration_sum", "distance_ratio", "corner_count"],
];

/** The 121 metrics of Kuric et al. (2024), a row a recording, in pixels, milliseconds and radians. */
export function dynamicsMetrics(
  recordings: readonly Recording[],
  { convention = "appendix", target = "target" }: DynamicsOptions = {},
): Matrix<Float64Array> {
  const authors = convention === "kuric2024";
  const steps = allocateSteps(recordings.reduce((most, { t }) => Math.max(most, t.length), 0));
  return metricRows(recordings, DYNAMICS_METRIC_NAMES, (recording) => {
    loadSteps(recording, steps);
    // One sample makes no step, under either convention.
    if (steps.count === 1) steps.count = 0;
    const directions = authors ? describeAuthorsDirections(steps) : describeDirections(steps);
    const ideal = describeIdealPath(steps, recording.intervals?.[target] ?? [], authors);
    const described: Record<string, Description> = {
      ...describeSpeeds(steps, authors),
      ...directions.series,
      deviation: ideal.deviation,
    };
    const metrics: Record<string, number> = {
      ...directions.counts,
      distance_sum: described.distance.sum,
      duration_sum: steps.count === 0 ? 0 : steps.t[steps.count - 1] - steps.t[0],
      distance_ratio: ideal.length / described.distance.sum,
    };
    for (const { name, series, statistic } of AGGREGATED) metrics[name] = described[series][statistic];
    return metrics;
  });
}
