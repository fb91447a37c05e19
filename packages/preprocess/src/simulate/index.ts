import { InputError } from "../errors.ts";
import { createRandom } from "../random.ts";
import type { Recording } from "../recording.ts";
import { habitsOf } from "./habits.ts";
import { Hand } from "./hand.ts";
import { SCREEN, TASKS } from "./tasks.ts";

/** What simulated people can do. */
export const SIMULATED_TASKS = ["pointing", "dragging", "reading", "menus"] as const;

/** One of {@link SIMULATED_TASKS}. */
export type SimulatedTask = (typeof SIMULATED_TASKS)[number];

/** Settings of {@link simulate}. */
export interface SimulateOptions {
  /** Default 8. */
  people?: number;
  /** Recordings of each task for each person. Default 2. */
  sessions?: number;
  /** The length of a recording. Default 60. */
  seconds?: number;
  /** Default: all. */
  tasks?: readonly SimulatedTask[];
  /** Draws the people as well as their movements. Default 1. */
  seed?: number;
}

/**
 * People with different motor habits doing tasks on a 1920 × 1080 screen. They are named `sim1`, `sim2`…, their
 * sessions `pointing-1`, `pointing-2`…, and each recording has the label `task`. Asking for more people, sessions
 * or tasks leaves the other recordings as they were.
 */
export function simulate({
  people = 8,
  sessions = 2,
  seconds = 60,
  tasks = SIMULATED_TASKS,
  seed = 1,
}: SimulateOptions = {}): Recording[] {
  const unknown = tasks.find((task) => !SIMULATED_TASKS.includes(task));
  if (unknown !== undefined)
    throw new InputError(`There is no task "${unknown}". Choose among ${SIMULATED_TASKS.join(", ")}.`);
  if (!(seconds >= 0 && seconds < Infinity)) throw new InputError(`seconds is ${seconds}. Give a length of 0 or more.`);
  const recordings: Recording[] = [];
  for (let person = 1; person <= people; person++) {
    const habits = habitsOf(person, createRandom(seed, "habits"));
    for (const task of tasks.toSorted()) {
      for (let session = 1; session <= sessions; session++) {
        const random = createRandom(seed, "session", person, task, session);
        const hand = new Hand(habits, random, [SCREEN.width / 2, SCREEN.height / 2]);
        while (hand.nowMs < 1000 * seconds) TASKS[task](hand, random);
        const events = hand.log(1000 * seconds, SCREEN);
        recordings.push({
          user: `sim${person}`,
          session: `${task}-${session}`,
          ...events,
          labels: { task },
          screen: { ...SCREEN },
        });
      }
    }
  }
  return recordings;
}

/** The sample that commands use when they are given no input: 6 simulated people, 4 tasks, 2 sessions of 24 s each. */
export function builtInSample(): Recording[] {
  return simulate({ people: 6, sessions: 2, seconds: 24 });
}
