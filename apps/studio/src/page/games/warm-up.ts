import { signal } from "@preact/signals-core";
import { svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ARENA, START, type Game, type Place, type Round } from "./game.ts";

// The style sheet grows a target to 1.5 times these radii in this time.
const GROWTH_MS = 2000;
const ZONES = [
  { radius: 30, points: 10 },
  { radius: 20, points: 20 },
  { radius: 10, points: 30 },
];
const MARGIN = 1.5 * ZONES[0].radius;

/** A random place at least an eighth of the arena from the last one, along each axis. */
function nextPlace(last: Place): Place {
  const along = (size: number, from: number): number => {
    const place = Math.round(MARGIN + Math.random() * (size - 2 * MARGIN));
    return Math.abs(place - from) >= size / 8 ? place : along(size, from);
  };
  return { x: along(ARENA.width, last.x), y: along(ARENA.height, last.y) };
}

function startRound(): Round {
  const state = signal({ ...nextPlace(START), shownAt: performance.now(), score: 0 });
  const hit = (points: number): void => {
    const { shownAt, score } = state.value;
    const quickness = Math.max(0, 1 - (performance.now() - shownAt) / GROWTH_MS);
    state.value = {
      ...nextPlace(state.value),
      shownAt: performance.now(),
      score: score + Math.round(points * (1 + quickness)),
    };
  };
  return {
    draw() {
      const zones = ZONES.map(({ radius, points }) => svg`<circle r=${radius} @pointerdown=${() => hit(points)} />`);
      return svg`<g transform="translate(${state.value.x} ${state.value.y})">${keyed(state.value, svg`<g class="target">${zones}</g>`)}</g>`;
    },
    describe: () => `${state.value.score} points`,
    labels: () => ({ score: String(state.value.score) }),
  };
}

/** The target-shooting game of Kuric et al. 2024, section 4.2.1. The points for a hit are our own. */
export const WARM_UP: Game = {
  task: "warm-up",
  title: "Warm-up",
  instructions: "Click as many targets as you can in three rounds of 15 s. Quick hits near the centre score most.",
  roundMs: 15_000,
  rounds: () => [startRound, startRound, startRound],
};
