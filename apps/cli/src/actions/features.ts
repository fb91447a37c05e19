import { featureTable, trajectoryTables, type FeatureTableOptions } from "@dismouse/features";
import { InputError, labelNames } from "@dismouse/preprocess";
import type { InputFlags, OutputFlags } from "@dismouse/terminal";
import { checkOutput, emitTable, notice, readInput } from "@dismouse/terminal/io";

/** What `features` is given. */
export interface FeaturesFlags
  extends InputFlags, OutputFlags, Omit<FeatureTableOptions, "fitOn" | "alignStart" | "onNotice"> {
  align: boolean;
  paths?: boolean;
  fitOn?: string[];
}

/** `dismouse features` */
export async function features(inputs: string[], flags: FeaturesFlags): Promise<void> {
  refuseIdleOptions(flags);
  await checkOutput(flags, inputs);
  const recordings = await readInput(inputs, flags);
  const { fitOn, target } = flags;
  const labels = labelNames(recordings);
  if (target !== undefined && !labels.includes(target)) {
    throw new InputError(
      `There is no label "${target}" for --target. Use one of the labels: ${labels.join(", ") || "(none)"}.`,
    );
  }
  const statistics = fitOn && (await import("@dismouse/eval/statistics"));
  const options: FeatureTableOptions = {
    ...flags,
    alignStart: flags.align,
    fitOn: statistics && ((columns) => statistics.rowsWhere(columns, fitOn)),
    onNotice: notice,
  };
  await emitTable(flags.paths ? trajectoryTables(recordings, options) : featureTable(recordings, options), flags, {
    ownerOnly: true,
  });
}

/** An option that would change nothing is more likely a forgotten `--set` than meant. */
function refuseIdleOptions(flags: FeaturesFlags): void {
  const { set, normalise } = flags;
  const needs: [string, boolean, Record<string, unknown>][] = [
    ["--set dynamics", set === "dynamics", { convention: flags.convention, target: flags.target }],
    [
      "--set trajectory",
      set === "trajectory",
      {
        "no-mirror": !flags.mirror,
        "no-align": !flags.align,
        "time-steps": flags.timeSteps,
        "length-steps": flags.lengthSteps,
        "pool-entropy": flags.poolEntropy,
        paths: flags.paths,
      },
    ],
    [
      "--set interaction",
      set === "interaction",
      { "pause-ms": flags.pauseMs, "double-click-ms": flags.doubleClickMs, "drag-pixels": flags.dragPixels },
    ],
    ["--normalise", normalise !== undefined, { "fit-on": flags.fitOn }],
    ["--normalise ecpi", normalise === "ecpi", { "reference-ecpi": flags.referenceEcpi }],
  ];
  for (const [needed, met, given] of needs) {
    const option = Object.keys(given).find((name) => given[name]);
    if (option && !met) throw new InputError(`--${option} works only with ${needed}. Add that, or leave it out.`);
  }
}
