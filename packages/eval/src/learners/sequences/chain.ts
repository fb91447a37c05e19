import { InputError, type Matrix } from "@dismouse/preprocess";
import type { FitOptions } from "../learner.ts";

/** What every learner of sequences accepts. Each row of its table is one sequence, `[steps, channels]`. */
export interface SequenceOptions extends FitOptions {
  /** Numbers in each step. */
  channels: number;
}

/** The steps in each row of a table of sequences. */
export function stepsOf({ columns }: Matrix, channels: number): number {
  if (!Number.isInteger(columns / channels)) {
    throw new InputError(`${columns} columns are not whole steps of ${channels} channels. Correct "channels".`);
  }
  return columns / channels;
}

/** The weights of a chain of hidden states. */
export interface Chain {
  start: Float64Array;
  /** `[from, to]`. */
  transitions: Float64Array;
}

/**
 * The forward–backward algorithm. Replaces the log weights `[steps, states]` by each state's probability at each step,
 * adds the expected number of each transition to `counts`, and returns the log of the total weight of all paths.
 */
export function forwardBackward({ start, transitions }: Chain, evidence: Float64Array, counts: Float64Array): number {
  const states = start.length;
  const forward = new Float64Array(evidence.length);
  let logTotal = 0;
  for (let at = 0; at < evidence.length; at += states) {
    let top = -Infinity;
    let total = 0;
    for (let to = 0; to < states; to++) top = Math.max(top, evidence[at + to]);
    for (let to = 0; to < states; to++) {
      let inflow = at === 0 ? start[to] : 0;
      for (let from = 0; at > 0 && from < states; from++) {
        inflow += forward[at - states + from] * transitions[from * states + to];
      }
      evidence[at + to] = Math.exp(evidence[at + to] - top);
      total += forward[at + to] = inflow * evidence[at + to];
    }
    for (let to = 0; to < states; to++) {
      forward[at + to] /= total;
      evidence[at + to] /= total;
    }
    logTotal += top + Math.log(total);
  }
  const backward = new Float64Array(states).fill(1);
  const onward = new Float64Array(states);
  for (let at = evidence.length - states; at >= 0; at -= states) {
    for (let to = 0; to < states; to++) {
      onward[to] = evidence[at + to] * backward[to];
      evidence[at + to] = forward[at + to] * backward[to];
    }
    for (let from = 0; at > 0 && from < states; from++) {
      backward[from] = 0;
      for (let to = 0; to < states; to++) {
        const weight = transitions[from * states + to] * onward[to];
        backward[from] += weight;
        counts[from * states + to] += forward[at - states + from] * weight;
      }
    }
  }
  return logTotal;
}
