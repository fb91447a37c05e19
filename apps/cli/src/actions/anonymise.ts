import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { anonymiseStream, keyTable } from "@dismouse/augment";
import { InputError, type Recording } from "@dismouse/preprocess";
import { checkWritable, writeFileAtomic, writeRecordings, writeTable } from "@dismouse/preprocess/node";
import { Auditor, auditPage, describeAudit } from "@dismouse/report/audit";
import { checkOutput, notice, printJson, progress, readInput } from "@dismouse/terminal/io";
import type { AnonymiseFlags } from "../commands/generate.ts";
import { openModel } from "./load-model.ts";

/** `dismouse anonymise` */
export async function writeAnonymised(inputs: string[], flags: AnonymiseFlags): Promise<void> {
  const { output, key, keep = [], seed, json } = flags;
  await checkOutputs(flags, inputs);
  const recordings = await readInput(inputs, flags);
  await using model = await openModel(flags);
  const auditor = new Auditor(model, recordings);
  const ids: Parameters<typeof keyTable>[0][number][] = [];

  async function* anonymised(): AsyncGenerator<Recording> {
    using bar = progress("Anonymising");
    for await (const result of anonymiseStream(model, recordings, { keep, seed, onProgress: bar.onProgress })) {
      await auditor.add(result);
      ids.push({
        source: result.source,
        recording: { user: result.recording.user, session: result.recording.session },
      });
      yield result.recording;
    }
    // Before the output takes its name, so that there is never an output whose key is lost.
    if (key !== undefined) await writeTable(key, keyTable(ids), { ownerOnly: true });
  }

  const like = recordings.slice(0, 1).map((first) => ({
    ...first,
    labels: Object.fromEntries(keep.map((name) => [name, "?"])),
    intervals: undefined,
    mouse: undefined,
  }));
  await writeRecordings(output, anonymised(), { like, format: json ? "json" : "csv", ownerOnly: true });
  const audit = await (async () => {
    using bar = progress("Auditing");
    return await auditor.finish({ seed, onProgress: bar.onProgress });
  })();
  notice(describeAudit(audit));
  if (flags.audit !== undefined) {
    const content = flags.audit.endsWith(".html") ? auditPage(audit) : `${JSON.stringify(audit, null, 2)}\n`;
    await writeFileAtomic(flags.audit, content, { ownerOnly: true });
  }
  if (json && output !== undefined && output !== "-") printJson({ output, audit });
}

async function checkOutputs({ output, key, audit }: AnonymiseFlags, inputs: string[]): Promise<void> {
  if (key === "-") throw new InputError("--key: the key must not go out with the data. Give the name of a file.");
  if (audit !== undefined && !/\.(html|json)$/.test(audit))
    throw new InputError(`--audit ${audit}: end the name in .html or .json.`);
  for (const path of [output, key]) await checkOutput({ output: path }, inputs);
  if (audit !== undefined) await checkWritable(audit, { inputs });
  const paths = [output, key, audit].filter((path): path is string => path !== undefined && path !== "-");
  const places = await Promise.all(
    paths.map((path) => realpath(path).catch(async () => join(await realpath(dirname(path)), basename(path)))),
  );
  if (new Set(places).size < places.length)
    throw new InputError("-o, --key and --audit name the same file. Give each its own.");
}
