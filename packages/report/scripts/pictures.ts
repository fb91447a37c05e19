// Makes the manual's pictures from simulated people, with the shipped model and Chromium:
//   node --conditions=dismouse-source packages/report/scripts/pictures.ts [NAME…]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { anonymise, restyle, vary } from "@dismouse/augment";
import { Gallery, verify } from "@dismouse/disentangle/gallery";
import { loadPretrained } from "@dismouse/disentangle/node";
import { effects } from "@dismouse/eval";
import { featureTable } from "@dismouse/features";
import { builtInSample, createRandom, EventKind, simulate, toTracks, type Recording } from "@dismouse/preprocess";
import { analyse, analysisPage } from "@dismouse/report/analyse";
import { effectsPage } from "@dismouse/report/effects";
import { evaluate, evaluationPage, examplesFromLogs } from "@dismouse/report/evaluate";
import { colourOf, figure, grid, html, page, type Html } from "@dismouse/report/page";
import { draw } from "@dismouse/report/plot";
import * as Plot from "@observablehq/plot";
import { range } from "d3-array";
import { chromium } from "playwright-core";

/** A page, and the elements whose joint outline is the picture. */
type Picture = [page: string, selectors: string];

await using model = await loadPretrained();
const [ann, , , bob] = simulate({ people: 4, sessions: 1, seconds: 8, tasks: ["pointing"] });

const PICTURES: Record<string, () => Picture | Promise<Picture>> = {
  async report() {
    const analysis = await analyse(builtInSample(), model, { seed: 1 });
    return [analysisPage(analysis, { simulated: true }), "header, #section-1 figure:nth-child(-n + 2)"];
  },
  "mouse-tracking": async () => [analysisPage(await analyse(twoChoiceTrials(), model)), "#section-1"],
  effects() {
    const recordings = simulate({ people: 16, sessions: 3, seconds: 20, tasks: ["pointing"] }).map((one, i) => {
      const cpi = [800, 1200, 1600][i % 3];
      const t = one.t.map((ms) => ms * (1200 / cpi) ** 0.3);
      return { ...one, t, labels: { cpi: String(cpi) } };
    });
    const found = effects(featureTable(recordings, { set: "dynamics" }), { subject: "user", factor: "cpi" });
    return [effectsPage(found), "header, #section-1"];
  },
  async evaluation() {
    const examples = examplesFromLogs(builtInSample(), () => Promise.resolve(model));
    return [evaluationPage(await evaluate(examples, { label: "task", learner: "linear" })), "header, figure"];
  },
  async recognising() {
    const everyone = simulate({ people: 12, sessions: 2, seconds: 60, tasks: ["pointing"] });
    const [enrolled, probes] = [0, 1].map((session) => everyone.filter((_, i) => i % 2 === session));
    const gallery = new Gallery();
    await gallery.enrol(model, enrolled);
    const claims = probes.flatMap((probe) => enrolled.map(({ user }) => ({ ...probe, user, session: probe.user })));
    const verdicts = await verify(model, gallery, claims);
    const domain = enrolled.map(({ user }) => user);
    const kind = ({ user, session }: { user: string; session: string }): string =>
      user === session ? "owner" : "impostor";
    return figures([
      figure(
        draw({
          ...{ marginLeft: 64, marginBottom: 52, color: { scheme: "blues" } },
          x: { domain, label: "enrolled person", tickRotate: -40 },
          y: { domain, label: "who moved" },
          marks: [Plot.cell(verdicts, { x: "user", y: "session", fill: "score" })],
        }),
        { title: "Identify: the darkest cell of a row", caption: "Scores of 12 simulated people, a minute each." },
      ),
      figure(
        draw({
          ...{ marginLeft: 64, marginBottom: 52, color: { domain: [true, false], range: [colourOf(0), colourOf(9)] } },
          x: { label: "score" },
          fy: { label: null, domain: ["owner", "impostor"] },
          marks: [Plot.dot(verdicts, Plot.dodgeY("middle", { x: "score", fy: kind, fill: "accepted", r: 3 }))],
        }),
        { title: "Verify: blue claims are accepted", caption: "The same scores, at a false-accept rate of 0.05." },
      ),
    ]);
  },
  async sharing() {
    const [{ recording }] = await anonymise(model, ann, { seed: 1 });
    return figures([movement("Recorded (simulated)", ann, 0), movement("Anonymised", recording, 2)]);
  },
  async augmenting() {
    const [[varied], [restyled]] = [await vary(model, ann), await restyle(model, ann, { like: bob })];
    const all = [
      movement("Recorded (simulated)", ann, 0),
      movement("A variation", varied, 3),
      movement("In another person's manner", restyled, 2),
    ];
    return figures(all);
  },
};

function figures(all: Html[]): Picture {
  return [page({ title: "", sections: [{ title: "", body: grid(all, { narrow: all.length > 2 }) }] }), "figure"];
}

/** A recording's path with its clicks, over its speed in time. */
function movement(title: string, recording: Recording, category: number): Html {
  const { t, x, y, event, screen } = recording;
  const colour = colourOf(category);
  const points = Array.from(t, (_, i) => [x[i], y[i]]);
  const [track] = toTracks(recording);
  const speeds = range(1, track.x.length).map((i) => [
    i / 60,
    0.06 * Math.hypot(track.x[i] - track.x[i - 1], track.y[i] - track.y[i - 1]),
  ]);
  const path = draw({
    ...{ height: 240, margin: 4, axis: null },
    x: { domain: [0, screen?.width] },
    y: { domain: [screen?.height, 0] },
    marks: [
      Plot.frame({ strokeOpacity: 0.15 }),
      Plot.line(points, { stroke: colour, strokeWidth: 0.9 }),
      Plot.dot(points, { fill: colour, r: 1.3 }),
      Plot.dot(points, { filter: (_, i) => event[i] === EventKind.down, r: 6 }),
    ],
  });
  const speed = draw({
    ...{ height: 120, marginTop: 26, marginBottom: 34, marginLeft: 28 },
    x: { label: "seconds" },
    y: { label: "pixels a ms", ticks: 3 },
    marks: [Plot.areaY(speeds, { x: "0", y: "1", fill: colour })],
  });
  return figure(html`${path}${speed}`, { title });
}

/** Reaches to one of two corners, which bend towards the other corner when the choice is hard. */
function twoChoiceTrials(): Recording[] {
  const random = createRandom(1, "trials");
  return range(20 * 12).map((trial) => {
    const hard = trial % 2 === 0;
    const [pull, side] = [Math.exp(0.5 * random.normal()) * (hard ? 380 : 130), random.uniform() < 0.5 ? -1 : 1];
    const t = Float64Array.from(range(0, (hard ? 1300 : 1000) * Math.exp(0.15 * random.normal()), 10));
    const along = t.map((_, i) => (1 - Math.cos((Math.PI * i) / (t.length - 1))) / 2);
    const [width, height] = [650 + 25 * random.normal(), 850 + 20 * random.normal()];
    return {
      ...{ user: `sim${1 + Math.floor(trial / 12)}`, session: String(trial % 12), t },
      x: along.map((share) => Math.round(960 + side * (width * share - pull * Math.sin(Math.PI * share)))),
      y: along.map((share) => Math.round(980 - height * (1 - (1 - share) ** 1.5))),
      ...{ event: new Uint8Array(t.length), button: new Uint8Array(t.length) },
      labels: { condition: hard ? "hard (simulated)" : "easy (simulated)" },
    };
  });
}

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
await using browser = await chromium.launch({ executablePath });
const tab = await browser.newPage({ viewport: { width: 1120, height: 3000 } });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  const [content, selectors] = await PICTURES[name]();
  await tab.setContent(content);
  const boxes = await tab.$$eval(selectors, (all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  const path = join(import.meta.dirname, "../../../docs/images", `${name}.png`);
  await tab.screenshot({ path, clip: { x: 0, y: top - 12, width: 1120, height: bottom - top + 24 } });
  console.log(path);
}
