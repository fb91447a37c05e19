import {
  describeDesign,
  effects,
  effectsTable,
  parseCondition,
  postHocTable,
  type Effects,
  type EffectsOptions,
} from "@dismouse/eval/statistics";
import { InputError, type Table } from "@dismouse/preprocess";
import { checkWritable, readTable, writeFileAtomic } from "@dismouse/preprocess/node";
import type { OutputFlags } from "@dismouse/terminal";
import { checkOutput, emitTable, notice, printJson } from "@dismouse/terminal/io";

/** What `effects` is given. */
export interface EffectsFlags
  extends OutputFlags, Pick<EffectsOptions, "subject" | "where" | "repeat" | "test" | "adjust"> {
  factor: string[];
  metric?: string[];
  details?: boolean;
  postHoc?: boolean;
}

/** `dismouse effects` */
export async function testEffects(path: string, flags: EffectsFlags): Promise<void> {
  const pagePath = /\.html?$/i.test(flags.output ?? "") ? flags.output : undefined;
  await (pagePath ? checkWritable(pagePath, { inputs: [path] }) : checkOutput(flags, path));
  for (const condition of flags.where ?? []) parseCondition(condition);
  const table = await readTable(path, {
    text: [flags.subject, ...splitNames([...flags.factor, ...(flags.repeat ?? [])], [])],
  });
  const result = effectsIn(path, table, flags);
  [describeDesign(result), ...result.notices].forEach((text) => notice(text));
  if (!pagePath) return emitTable(flags.postHoc ? postHocTable(result) : effectsTable(result, flags), flags);
  const { effectsPage } = await import("@dismouse/report/effects");
  await writeFileAtomic(pagePath, effectsPage(result), { ownerOnly: true });
  if (flags.json) printJson({ output: pagePath });
}

function effectsIn(path: string, table: Table, flags: EffectsFlags): Effects {
  const [factor, repeat, metrics] = [flags.factor, flags.repeat, flags.metric].map((lists) =>
    splitNames(lists ?? [], table),
  );
  try {
    return effects(table, { ...flags, factor, repeat, metrics });
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${path === "-" ? "standard input" : path}: ${error.message}`)
      : error;
  }
}

/** Splits at commas, unless they are part of a column's name. */
function splitNames(lists: readonly string[], table: Table): string[] {
  return lists.flatMap((list) =>
    table.some(({ name }) => name === list) ? list : list.split(",").map((name) => name.trim()),
  );
}
