import type { Experiment, Protocol } from "../harness/experiment.ts";
import { table5 } from "./augmentation.ts";
import { figure3, figure4 } from "./figures.ts";
import { anonymity, realism, restyling } from "./protocols.ts";
import { recognition } from "./recognition.ts";
import { usefulness } from "./usefulness.ts";

/** The protocols of `vary`, `restyle` and `anonymise`. */
export const GENERATIVE_PROTOCOLS: Protocol[] = [realism, restyling, anonymity];

/** The paper's experiments with generated movement, and the checks of the jobs that are built on it. */
export const GENERATIVE_EXPERIMENTS: Experiment[] = [table5, figure3, figure4, recognition, usefulness];
