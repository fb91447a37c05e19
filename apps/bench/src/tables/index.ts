import { GENERATIVE_EXPERIMENTS } from "../generative/index.ts";
import type { Experiment } from "../harness/experiment.ts";
import { table3 } from "./ablations.ts";
import { table2, table4, table7 } from "./comparisons.ts";
import { table1 } from "./replacement.ts";

/** The experiments of Zhang, Hu and Bulling (2024). */
export const TABLES: Experiment[] = [table1, table2, table3, table4, table7, ...GENERATIVE_EXPERIMENTS];
