import { setTimeout } from "node:timers/promises";
import { median, quantile } from "d3-array";
import type { PeerSpec, SpeedCase } from "./job.ts";
import type { PeerServer } from "./python.ts";

/** `ours` and `theirs` are median rates in `unit` a second; a `ratio` above 1 means that we are faster. */
export interface SpeedRow {
  job: string;
  model: string;
  batch: number | null;
  peer: string;
  unit: string;
  ours: number;
  theirs: number;
  ratio: number;
  /** The interquartile range of the rates over their median. */
  ours_spread: number;
  theirs_spread: number;
  peak_share: number | null;
}

const ROUND_SECONDS = 0.3;
// Thread pools spin for a while after work, which would slow whoever runs next.
const SETTLE_MS = 50;
// A peer that is this much slower than us, such as bfloat16 on a processor that emulates it, gets one round.
const HOPELESS = { ratio: 5, seconds: 1 };

interface Runner {
  time(repeats: number): Promise<number>;
  repeats: number;
  /** The seconds that one run took at the end of warming up. */
  trial: number;
  seconds: number[];
}

/** Checks that the peers do the same work, then times everyone in turn, round after round. */
export async function compare(
  speedCase: SpeedCase,
  server: PeerServer,
  { rounds, peakFlops }: { rounds: number; peakFlops: number },
): Promise<SpeedRow[]> {
  const { job, model, batch = null, unit, amount, flops, peers } = speedCase;
  await speedCase.ours();
  const ours = await warmedUp(async (repeats) => {
    const started = performance.now();
    for (let i = 0; i < repeats; i++) await speedCase.ours();
    return (performance.now() - started) / 1000;
  });
  const isHopeless = ({ trial }: Runner): boolean => trial > Math.max(HOPELESS.seconds, HOPELESS.ratio * ours.trial);
  const theirs: Runner[] = [];
  for (const peer of peers) theirs.push(await fastestVariant(speedCase, peer, server, isHopeless));
  for (const runner of theirs.filter(isHopeless)) runner.seconds.push(runner.trial);
  for (let round = 0; round < rounds; round++) {
    for (const runner of [ours, ...theirs].filter((one) => !isHopeless(one))) {
      await setTimeout(SETTLE_MS);
      runner.seconds.push((await runner.time(runner.repeats)) / runner.repeats);
    }
  }
  const [ourRate, ...rates] = [ours, ...theirs].map(({ seconds }) => summarise(seconds.map((time) => amount / time)));
  return peers.map(({ name }, i) => ({
    ...{
      job,
      model,
      batch,
      peer: name,
      unit,
      ours: ourRate.middle,
      theirs: rates[i].middle,
      ratio: ourRate.middle / rates[i].middle,
    },
    ...{ ours_spread: ourRate.spread, theirs_spread: rates[i].spread },
    peak_share: flops === undefined ? null : (flops * ourRate.middle) / amount / peakFlops,
  }));
}

async function fastestVariant(
  speedCase: SpeedCase,
  peer: PeerSpec,
  server: PeerServer,
  isHopeless: (runner: Runner) => boolean,
): Promise<Runner> {
  let best: Runner | undefined;
  for (const [i, variant] of (peer.tryEach ?? [{}]).entries()) {
    const key = `${peer.name} ${i}`;
    const answer = await server.prepare(key, peer.module, { ...peer.args, ...variant });
    await speedCase.check?.(answer, peer);
    const runner = await warmedUp((repeats) => server.time(key, repeats));
    if (!best || runner.trial < best.trial) best = runner;
    if (isHopeless(best)) break;
  }
  return best as Runner;
}

/** Repeats a job until a round is long enough to time. */
async function warmedUp(time: Runner["time"]): Promise<Runner> {
  for (let repeats = 1; ;) {
    const seconds = await time(repeats);
    if (seconds > ROUND_SECONDS / 2) return { time, repeats, seconds: [], trial: seconds / repeats };
    repeats = Math.ceil(repeats * Math.min(10, ROUND_SECONDS / seconds));
  }
}

function summarise(rates: number[]): { middle: number; spread: number } {
  const middle = median(rates) as number;
  return { middle, spread: ((quantile(rates, 0.75) as number) - (quantile(rates, 0.25) as number)) / middle };
}
