import { fitForest, fitMlp, joinColumns, mostProbable, positionsOf, scoreIdentification, zeros } from "@dismouse/eval";
import type { Classifier, FitOptions, Learner, Score } from "@dismouse/eval";
import { rowOf, type Matrix } from "@dismouse/preprocess";
import { greatest } from "d3-array";
import type { Evidence } from "./evidence.ts";

/** How often one attacker named the right person. */
export interface Attack {
  attacker: string;
  perWindow: Score;
  perRecording: Score;
}

/** Attackers that have been fitted. They can be set on any windows of the same people. */
export type Attackers = (target: Evidence) => Promise<Attack[]>;

const briefMlp: Learner = (x, labels, options) => fitMlp(x, labels, { ...options, steps: Math.min(400, 100 + x.rows) });
const everything = ({ user, nonuser, behaviour }: Evidence): Matrix => joinColumns(user, nonuser, behaviour);

const ATTACKERS: { name: string; sees: (evidence: Evidence) => Matrix; learner: Learner }[] = [
  { name: "an MLP on E_user", sees: ({ user }) => user, learner: briefMlp },
  { name: "a forest on motion, clicks and timing", sees: ({ behaviour }) => behaviour, learner: fitForest },
  { name: "an MLP on both codes, motion, clicks and timing", sees: everything, learner: briefMlp },
];

// Keeps one confident mistake from outweighing all of a recording's other windows.
const LEAST_PROBABILITY = 0.01;

/** Fits every attacker to windows whose people are known. `fittedOn` ends their names. */
export async function fitAttackers(
  known: Evidence,
  fittedOn: string,
  { onProgress, ...options }: FitOptions = {},
): Promise<Attackers> {
  const classifiers: Classifier[] = [];
  for (const { sees, learner } of ATTACKERS) {
    classifiers.push(await learner(sees(known), known.people, options));
    onProgress?.(classifiers.length, ATTACKERS.length);
  }
  return async (target) => {
    const attacks: Attack[] = [];
    for (const [i, { name, sees }] of ATTACKERS.entries()) {
      const probabilities = await classifiers[i].probabilities(sees(target));
      attacks.push({
        attacker: `${name}, fitted on ${fittedOn}`,
        ...scoreGuesses(target, probabilities, classifiers[i].classes),
      });
    }
    return attacks;
  };
}

/** The attack that did best. */
export function bestAttack(
  attacks: readonly Attack[],
  unit: "perWindow" | "perRecording",
): Score & { attacker: string } {
  const best = greatest(attacks, (attack) => attack[unit].value) as Attack;
  return { ...best[unit], attacker: best.attacker };
}

function scoreGuesses(
  { people, recordings }: Evidence,
  probabilities: Matrix,
  classes: readonly string[],
): Omit<Attack, "attacker"> {
  const groups = [...positionsOf(recordings).values()];
  const votes = zeros(groups.length, classes.length);
  groups.forEach((rows, group) => {
    const sums = rowOf(votes, group);
    for (const row of rows) rowOf(probabilities, row).forEach((p, k) => (sums[k] += Math.log(p + LEAST_PROBABILITY)));
  });
  const owners = groups.map(([row]) => people[row]);
  return {
    perWindow: scoreIdentification(people, mostProbable(probabilities, classes)),
    perRecording: scoreIdentification(owners, mostProbable(votes, classes)),
  };
}
