import { createRandom, shuffle, type Random } from "@dismouse/preprocess";
import { signal } from "@preact/signals-core";
import { svg, type TemplateResult } from "lit";
import type { Game, Place, Round } from "./game.ts";

const [TILE, SQUARE] = [100, 50];
/** A square's corner in its tile: the centre, or one of the four corners. */
const ANCHORS = [
  [25, 25],
  [0, 0],
  [50, 0],
  [0, 50],
  [50, 50],
];
/** Column and row on a 10 × 6 grid. From the start's tile, the 24 moves are 8 directions × 1, 3 and 5 tiles. */
// prettier-ignore
const SEQUENCES = [
  [[4, 0], [4, 5], [9, 0], [6, 3], [1, 3], [2, 2], [7, 2], [7, 5]],
  [[1, 3], [0, 2], [3, 2], [6, 5], [6, 0], [1, 5], [4, 2], [4, 1]],
  [[1, 0], [6, 5], [7, 5], [2, 0], [1, 1], [1, 2], [0, 2], [1, 3]],
];

function placesOf(tiles: number[][], random: Random): Place[] {
  return tiles.map(([column, row]) => {
    const [x, y] = ANCHORS[random.integer(ANCHORS.length)];
    return { x: TILE * column + x, y: TILE * row + y };
  });
}

function startRound(pattern: string, places: Place[], finish: () => void): Round {
  const done = signal(0);
  const square = ({ x, y }: Place, i: number): TemplateResult => {
    const onClick = (): void => void (i === done.value && ++done.value === places.length && finish());
    return svg`<g class="square ${i < done.value ? "done" : ""}" transform="translate(${x} ${y})" @click=${onClick}>
      <rect width=${SQUARE} height=${SQUARE} rx="4" /><text x=${SQUARE / 2} y=${SQUARE / 2}>${i + 1}</text>
    </g>`;
  };
  return {
    draw: () => svg`${places.map(square)}`,
    describe: () => `${done.value} of ${places.length} squares`,
    labels: () => ({ pattern }),
  };
}

/** Kuric et al. 2024, section 4.2.2: three patterns, once as everyone sees them and once shifted within their tiles. */
export const NUMBERED_POINTS: Game = {
  task: "numbered-points",
  title: "Numbered points",
  instructions: "Click the squares from 1 to 8, at your usual pace. There are six rounds.",
  rounds() {
    const anew = createRandom(crypto.randomUUID());
    const rounds = SEQUENCES.flatMap((tiles, i) => [
      startRound.bind(null, `${i + 1}-fixed`, placesOf(tiles, createRandom("anchors", i))),
      startRound.bind(null, `${i + 1}-shifted`, placesOf(tiles, anew)),
    ]);
    return shuffle(rounds, anew);
  },
};
