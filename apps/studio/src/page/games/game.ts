import type { TemplateResult } from "lit";

/** The playing area of Kuric et al. 2024, section 4.2, in pixels. */
export const ARENA = { width: 1000, height: 600 };

export interface Place {
  x: number;
  y: number;
}

/** Where the button that starts a round lies, so that every round starts from the same place. */
export const START: Place = { x: 500, y: 350 };

export interface Round {
  /** SVG for the arena. */
  draw: () => TemplateResult;
  /** The score or the progress so far. */
  describe: () => string;
  /** Labels for the round's recording, read when it ends. */
  labels: () => Record<string, string>;
}

export interface Game {
  /** The value of the label `task`. */
  task: string;
  title: string;
  instructions: string;
  /** Without this, a round lasts until it calls `finish`. */
  roundMs?: number;
  /** A starter for each round, in the order of play. */
  rounds: () => ((finish: () => void) => Round)[];
}
