import { dirname, isAbsolute, join } from "node:path";
import type { ModelConfig } from "@dismouse/disentangle";
import { readStored } from "@dismouse/disentangle/node";
import { resolveConfig, type TrainingConfig } from "@dismouse/disentangle/train";
import { InputError } from "@dismouse/preprocess";
import type { InputFlags, ModelFlags } from "@dismouse/terminal";
import * as z from "zod";

export interface TrainFlags extends InputFlags, ModelFlags {
  output: string;
  config?: string;
  unlabelled?: string[];
  validation?: string[];
  preset?: string;
  steps?: number;
  minutes?: number;
  seed?: number;
  resume?: boolean;
  checkpointSeconds?: number;
  threads?: number;
  json?: boolean;
}

export const ROLES = ["people", "unlabelled", "validation"] as const;

/** The paths of the logs in each role. */
export type Inputs = Record<(typeof ROLES)[number], string[]>;

const fileSchema = z.looseObject({
  inputs: z.array(z.strictObject({ path: z.string(), role: z.enum(ROLES).default("people") })).default([]),
});

/** Joins the config file and the options, and checks both before anything is read. */
export async function readSettings(
  paths: string[],
  flags: TrainFlags,
  sizes?: ModelConfig,
): Promise<{ config: TrainingConfig; inputs: Inputs }> {
  const { inputs: listed, ...settings } = flags.config ? await readConfigFile(flags.config) : { inputs: [] };
  const inputs = {
    people: [...paths],
    unlabelled: [...(flags.unlabelled ?? [])],
    validation: [...(flags.validation ?? [])],
  };
  for (const { path, role } of listed)
    inputs[role].push(isAbsolute(path) ? path : join(dirname(flags.config ?? ""), path));

  const { preset, steps, minutes, seed } = flags;
  const given = Object.fromEntries(Object.entries({ preset, seed }).filter(([, value]) => value !== undefined));
  const length = (steps ?? minutes) === undefined ? {} : { steps, minutes, epochs: undefined };
  const config = resolveConfig({ ...sizes, ...settings, ...given, ...length }, flags.config ?? "the options");
  if (inputs.people.length === 0)
    throw new InputError(
      "There are no logs to train on. Name files or folders, or list them under inputs in --config.",
    );
  return { config, inputs };
}

async function readConfigFile(path: string): Promise<z.infer<typeof fileSchema>> {
  const text = new TextDecoder().decode(await readStored(path));
  try {
    return fileSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? `${error.issues[0].path.join(".") || "the file"}: ${error.issues[0].message}`
        : (error as Error).message;
    throw new InputError(
      `${path}: ${cause}. Write a JSON object, such as { "steps": 1000, "inputs": [{ "path": "logs", "role": "people" }] }.`,
    );
  }
}
