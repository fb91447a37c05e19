import type { Random } from "../random.ts";
import type { Screen } from "../recording.ts";
import type { Hand, Point } from "./hand.ts";

/** The screen of every simulated recording. */
export const SCREEN: Screen = { width: 1920, height: 1080 };

const between = (random: Random, low: number, high: number): number => low + (high - low) * random.uniform();
const within = (random: Random, left: number, top: number, right: number, bottom: number): Point => [
  between(random, left, right),
  between(random, top, bottom),
];

/** One round of each task. A task says where to go and what to press; how is left to the hand. */
export const TASKS = {
  /** Clicks on targets all over the screen. */
  pointing(hand: Hand, random: Random): void {
    hand.moveTo(within(random, 160, 140, 1760, 940), 36);
    hand.click();
    hand.pause(0.6);
  },

  /** Drags cards from a pile on the left to one of three columns. */
  dragging(hand: Hand, random: Random): void {
    hand.moveTo(within(random, 200, 300, 420, 820), 50);
    hand.press();
    hand.moveTo([900 + 330 * random.integer(3), between(random, 300, 820)], 70, 1.15);
    hand.release();
    hand.pause();
  },

  /** Follows lines of text, then scrolls on. */
  reading(hand: Hand, random: Random): void {
    const top = between(random, 380, 600);
    for (let line = 0, lines = 2 + random.integer(2); line < lines; line++) {
      hand.moveTo([between(random, 620, 700), top + 34 * line], 90);
      hand.moveTo([between(random, 1080, 1300), top + 34 * line], 120, 1.8);
      hand.pause();
    }
    hand.scroll(3 + random.integer(5));
    hand.pause(2);
  },

  /** Opens a menu at the top left, and picks from it or from its submenu. */
  menus(hand: Hand, random: Random): void {
    const x = 120 + 110 * random.integer(6);
    const y = 130 + 32 * random.integer(9);
    hand.moveTo([x, 70], 28);
    hand.click();
    hand.pause();
    hand.moveTo([x + 50, y], 26);
    if (random.uniform() < 0.5) hand.moveTo([x + 290, y + 32 * random.integer(4)], 26);
    hand.click();
    hand.pause(1.5);
  },
};
