import {
  addInputOptions,
  collect,
  count,
  deviceOption,
  jsonOption,
  modelOption,
  outputOption,
  positiveNumber,
  seedOption,
  share,
  wholeNumber,
  type InputFlags,
  type ModelFlags,
  type OutputFlags,
  type SeedFlags,
} from "@dismouse/terminal";
import { Option, type Command } from "commander";

type Flags = InputFlags & OutputFlags & ModelFlags;

const METHODS = ["diffusion", "duplication", "jittering", "scaling", "rotation", "permutation", "warping"] as const;

/** What `vary` is given. */
export interface VaryFlags extends Flags, SeedFlags {
  count: number;
  method: (typeof METHODS)[number];
  strength: number;
  timingStrength?: number;
}

/** What `restyle` is given. */
export interface RestyleFlags extends Flags, SeedFlags {
  like: string[];
  likeUser?: string[];
  blend: number;
  guidance: number;
  keepDetail?: boolean;
}

/** What `anonymise` is given. */
export interface AnonymiseFlags extends Flags, Partial<SeedFlags> {
  keep?: string[];
  key?: string;
  audit?: string;
}

const strength = (text: string): number => (Number(text) === 0 ? share(text) : positiveNumber(text));

/** Declares `vary`, `restyle` and `anonymise`. */
export function register(program: Command): void {
  const declare = (command: Command, seed = seedOption()): Command => {
    for (const option of [outputOption(), modelOption(), deviceOption(), seed, jsonOption()]) command.addOption(option);
    return addInputOptions(command.argument("<input...>", "files, folders or - for standard input"));
  };

  declare(
    program
      .command("vary")
      .description("write variations of recordings, with the same clicks and labels")
      .option("--count <n>", "variations of each recording", count, 1)
      .addOption(
        new Option("--method <name>", "noise on x_T, or a classic augmenter").choices(METHODS).default("diffusion"),
      )
      .option("--strength <n>", "the size of the change: up to 1 for diffusion, and 10 for the others", strength, 1)
      .option("--timing-strength <share>", "how much of the timing is new, for diffusion (default: 0)", share),
  ).action(async (inputs: string[], flags: VaryFlags) => {
    await (await import("../actions/vary.ts")).writeVariations(inputs, flags);
  });

  declare(
    program
      .command("restyle")
      .description("write the same routes and clicks in another person's manner")
      .requiredOption("--like <input>", "a sample of that person's movement; repeatable", collect)
      .option("--like-user <name>", "use only this person of the sample; repeatable", collect)
      .option("--blend <share>", "from 0, the input's own manner, to 1, the sample's", share, 1)
      .option("--guidance <n>", "above 1 exaggerates the manner", positiveNumber, 2)
      .option("--keep-detail", "keep the input's fine detail, as the paper does"),
  ).action(async (inputs: string[], flags: RestyleFlags) => {
    await (await import("../actions/restyle.ts")).writeRestyled(inputs, flags);
  });

  declare(
    program
      .command("anonymise")
      .alias("anonymize")
      .description("replace what names a person, and audit the result")
      .option("--keep <column>", "a label to keep; repeatable (default: none)", collect)
      .option("--key <file>", "write the map from old ids to new")
      .option("--audit <file>", "also write the audit, as .html or .json"),
    new Option("--seed <n>", "the seed of everything random (default: from the system)").argParser(wholeNumber),
  ).action(async (inputs: string[], flags: AnonymiseFlags) => {
    await (await import("../actions/anonymise.ts")).writeAnonymised(inputs, flags);
  });
}
