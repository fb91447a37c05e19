import { toTrajectory, type Trajectory } from "@dismouse/features";
import { compareNatural, type Recording } from "@dismouse/preprocess";
import { deviation, mean, median } from "d3-array";
import { effectsSummary } from "../effects/summary.ts";
import { dataTable, figure, formatNumber, grid, html, legend, type Content, type Section } from "../page/index.ts";
import type { Confound } from "./hardware.ts";
import { trialsPlot } from "./plots.ts";
import { spread } from "./sampling.ts";
import type { FactorEffects, Study } from "./study.ts";

const TIME_STEPS = 101;
const MAX_DRAWN = 120;
const MAX_LISTED = 20;
const HEADLINE_UNITS: Record<string, string> = {
  MAD: "px",
  AD: "px",
  AUC: "px²",
  xpos_flips: "",
  xpos_reversals: "",
  RT: "ms",
  initiation_time: "ms",
  idle_time: "ms",
  sample_entropy: "",
};

/** A confound, as a warning for the page and the terminal. */
export function describeConfound({ cause, label, strength }: Confound): string {
  const risk =
    label === undefined
      ? "Identification may be telling the hardware apart, and not the people."
      : `What looks like an effect of ${label} may come from the hardware.`;
  return `The ${cause} is confounded with ${label ?? "the person"} (Cramér's V ${strength.toFixed(2)}). ${risk}`;
}

/** The trials' paths, and the usual measures. */
export function trialsSection(recordings: readonly Recording[], { trials, conditions }: Study): Section | undefined {
  if (!trials) return undefined;
  const levels = conditions[0]?.levels ?? recordings.map(() => "all");
  const names = [...new Set(levels)].filter(Boolean).sort(compareNatural);
  const groups = names.map((name) => recordings.filter((_, i) => levels[i] === name));
  const drawn = groups.flatMap((group, category) =>
    spread(group, Math.floor(MAX_DRAWN / groups.length)).map((trial) => ({ path: normalised(trial), category })),
  );
  const means = groups.map((group, category) => {
    const people = [...Map.groupBy(group, ({ user }) => user).values()];
    return { path: meanPath(people.map((own) => meanPath(own.map(normalised)))), category };
  });
  const plot = figure([trialsPlot(drawn, means), names.length > 1 && legend(names)], {
    title: conditions.length > 0 ? `Mean trajectories by ${conditions[0].factor}` : "Trajectories",
    caption: `Bold: the mean over people, in ${TIME_STEPS} time steps. Faint: ${drawn.length} of the trials.`,
  });
  const rows = trials
    .filter(({ name }) => name in HEADLINE_UNITS)
    .map(({ name, values }) => {
      const numbers = values as Float64Array;
      return [
        name,
        HEADLINE_UNITS[name],
        ...[mean(numbers), median(numbers), deviation(numbers)].map((value) => formatNumber(value)),
      ];
    });
  const body = html`<p>
      Every trial is mirrored to end at the top left, and starts at the origin. None is left out for being wrong or
      slow.
      <code>dismouse features --set trajectory</code> writes all the measures.
    </p>
    ${grid([plot, html`<div>${dataTable(["Over all trials", "Unit", "Mean", "Median", "SD"], rows, { textColumns: 2 })}</div>`])}`;
  return { title: "Trials", body };
}

/** What the labels that look like conditions do to the metrics. */
export function conditionsSection({ trials, conditions, otherConditions }: Study): Section | undefined {
  if (conditions.length === 0) return undefined;
  const body = [
    html`<p>
      The ${trials ? "trajectory measures" : "dynamics metrics"} of every recording, compared across the labels that
      look like conditions.
      <code>dismouse effects</code> can leave out rows, and test any other
      label${otherConditions.length > 0 && `, such as ${otherConditions.slice(0, 5).join(", ")}`}.
    </p>`,
    conditions.map(
      (condition) =>
        html`<h3>${condition.factor}</h3>
          ${factorBody(condition)}`,
    ),
  ];
  return { title: "Conditions", body };
}

/** Polling rates and mouse configurations, and what the configurations do to the metrics. */
export function hardwareSection(recordings: readonly Recording[], { pollingRates, configuration }: Study): Section {
  const countsOf = (heading: string, values: readonly string[]): Content => {
    const groups = [...Map.groupBy(recordings, (_, i) => values[i] || "unknown")].sort(([a], [b]) =>
      compareNatural(a, b),
    );
    const rows = groups.map(([name, own]) => [
      name,
      formatNumber(new Set(own.map(({ user }) => user)).size),
      formatNumber(own.length),
    ]);
    const rest = rows.length > MAX_LISTED && html`<p class="muted">And ${rows.length - MAX_LISTED} more.</p>`;
    return html`<div>${dataTable([heading, "People", "Recordings"], rows.slice(0, MAX_LISTED))}${rest}</div>`;
  };
  const several = configuration && new Set(configuration.levels.filter(Boolean)).size > 1;
  const body = [
    html`<p>
      CPI and sensitivity shift most metrics of mouse movement (Kuric et al. 2024).
      ${!configuration && html`These logs do not say what they were: add <code>cpi</code> and <code>sensitivity</code> columns to have them tested.`}
    </p>`,
    grid([
      countsOf("Polling rate", pollingRates),
      configuration && countsOf("Mouse configuration", configuration.levels),
    ]),
    several &&
      html`<h3>Effects of the mouse configuration</h3>
        ${factorBody(configuration)}`,
  ];
  return { title: "Hardware", body };
}

function factorBody({ effects }: FactorEffects): Content {
  return effects
    ? effectsSummary(effects)
    : html`<p>Not tested: too few people have either every level, or just one.</p>`;
}

function normalised(trial: Recording): Trajectory {
  return toTrajectory(trial, { timeSteps: TIME_STEPS });
}

function meanPath(paths: readonly Trajectory[]): Trajectory {
  const [t, x, y] = (["t", "x", "y"] as const).map((axis) =>
    paths[0][axis].map((_, i) => mean(paths, (path) => path[axis][i]) ?? NaN),
  );
  return { t, x, y };
}
