import { compareNatural, counted, someOf, type LogFile, type ParseOptions, type Recording } from "@dismouse/preprocess";
import { computed, signal } from "@preact/signals-core";
import { fromEvent, type FileWithPath } from "file-selector";
import { forget, runJob, statusAt } from "./jobs.ts";
import { explain } from "./thread.ts";

/** Recordings that were added together. */
export interface Source {
  name: string;
  recordings: Recording[];
  notices: string[];
  simulated?: boolean;
  /** The files that it was read from. */
  files?: LogFile[];
  /** The log of a game, which exists nowhere else until it is downloaded. */
  log?: Blob;
}

export const sources = signal<readonly Source[]>([]);
export const saved = signal<ReadonlySet<Source>>(new Set());
export const readOptions = signal<ParseOptions>({});
/** The files that were given last, to read again with other options. */
export const lastFiles = signal<LogFile[]>([]);

const keyOf = ({ user, session }: Recording): string => JSON.stringify([user, session]);

/** Every recording, in natural order. Of two with the same person and session, the later one counts. */
export const recordings = computed(() => {
  const byKey = new Map(sources.value.flatMap((source) => source.recordings.map((one) => [keyOf(one), one] as const)));
  return [...byKey.values()].sort((a, b) => compareNatural(a.user, b.user) || compareNatural(a.session, b.session));
});

export const people = computed(() => Map.groupBy(recordings.value, ({ user }) => user));
export const hasUnsaved = computed(() => sources.value.some((source) => source.log && !saved.value.has(source)));

export function addSource(source: Source): void {
  const others = sources.value.filter(
    ({ files, simulated }) => !(source.simulated ? simulated : files && files === source.files),
  );
  const present = new Set(others.flatMap((other) => other.recordings.map(keyOf)));
  const twice = source.recordings
    .filter((one) => present.has(keyOf(one)))
    .map(({ user, session }) => `${user}/${session}`);
  const warning = `This hides ${counted(twice.length, "earlier recording")} of the same name: ${someOf(twice, 3)}. To keep both, add their folders together.`;
  sources.value = [...others, twice.length > 0 ? { ...source, notices: [...source.notices, warning] } : source];
}

export function removeSource(source: Source): void {
  sources.value = sources.value.filter((other) => other !== source);
}

export async function addSample(): Promise<Recording[] | undefined> {
  const sample = await runJob("sample", "Simulating people", (api) => api.sample());
  if (sample)
    addSource({ name: "Built-in sample (simulated people)", recordings: sample, notices: [], simulated: true });
  return sample;
}

export async function readFiles(files: LogFile[]): Promise<void> {
  lastFiles.value = files;
  const logs = await runJob("read", `Reading ${counted(files.length, "file")}`, (api) =>
    api.read(files, readOptions.value),
  );
  const name = someOf([...new Set(files.map((file) => file.name.split("/")[0]))], 3);
  if (logs) addSource({ name, recordings: logs.recordings, notices: logs.notices, files });
}

/** Reads the files and folders of a drop, or of a file chooser's change. */
export async function addDropped(event: Event): Promise<void> {
  try {
    const files = ((await fromEvent(event)) as FileWithPath[]).map(logFileOf);
    await readFiles(files.filter(({ inFolder = "" }) => !/(^|\/)(\.|__MACOSX\/|node_modules\/)/.test(inFolder)));
  } catch (error) {
    forget("read");
    statusAt("read").value = { state: "failed", message: explain(error) };
  }
}

function logFileOf(file: FileWithPath): LogFile {
  const parts = file.relativePath.split("/").filter((part) => part !== "" && part !== ".");
  return { name: parts.join("/"), data: file, inFolder: parts.slice(1).join("/") || undefined };
}
