import type { Parameters } from "@dismouse/engine";
import { InputError, type Recording } from "@dismouse/preprocess";
import * as z from "zod";
import { CODE_SIZE } from "../config.ts";
import { decodeTensors, encodeTensors, sha256, type FileKind } from "../file/safetensors.ts";
import type { Trace } from "./traces.ts";

/** An enrolled recording. The trace is a cache: any model can make it again from the movement. */
export interface Entry {
  recording: Recording;
  trace: Trace;
}

/** What a gallery file holds. */
export interface GalleryData {
  /** The id of the model that made the traces. */
  model: string;
  entries: Entry[];
}

const contentSchema = z.object({
  model: z.string(),
  entries: z.array(z.object({ user: z.string(), session: z.string() })),
});
type Content = z.infer<typeof contentSchema>;

const GALLERY_FILE: FileKind<Content & { digest: string }> = {
  format: "DisMouse gallery",
  version: 1,
  schema: contentSchema.extend({ digest: z.string() }),
  remedy: "Restore it from a backup, or enrol again into a new file.",
};

// Seconds, the milliseconds beyond them (one float32 could not hold both), x, y, event and button.
const EVENT_COLUMNS = 6;

/** What a gallery keeps of a recording: its ids and its events, on a clock from 0, as precisely as the file holds them. */
export function asStored({ user, session, ...events }: Recording): Recording {
  return unpack({ user, session }, pack(events));
}

export async function encodeGallery({ model, entries }: GalleryData): Promise<Uint8Array> {
  const tensors: Parameters = {};
  entries.forEach(({ recording, trace }, i) => {
    tensors[`${i}.events`] = { shape: [recording.t.length, EVENT_COLUMNS], values: pack(recording) };
    tensors[`${i}.codes`] = { shape: [trace.codes.rows, CODE_SIZE], values: trace.codes.values };
    tensors[`${i}.seconds`] = { shape: [trace.seconds.length], values: trace.seconds };
  });
  const content = { model, entries: entries.map(({ recording: { user, session } }) => ({ user, session })) };
  return encodeTensors(GALLERY_FILE, tensors, { ...content, digest: await digestOf(content) });
}

export async function decodeGallery(bytes: Uint8Array, name: string): Promise<GalleryData> {
  const { tensors, metadata } = await decodeTensors(GALLERY_FILE, bytes, name);
  const damaged = new InputError(`${name}: its list of people is damaged. ${GALLERY_FILE.remedy}`);
  if ((await digestOf(metadata)) !== metadata.digest) throw damaged;
  let end = 0;
  // The file's own hash covers the numbers, and not where the header says that each tensor starts.
  const next = (key: string): Float32Array => {
    if (!Object.hasOwn(tensors, key) || tensors[key].values.byteOffset !== end) throw damaged;
    end += tensors[key].values.byteLength;
    return tensors[key].values;
  };
  const entries = metadata.entries.map((ids, i): Entry => {
    const [events, values, seconds] = ["events", "codes", "seconds"].map((part) => next(`${i}.${part}`));
    if (events.length === 0 || events.length % EVENT_COLUMNS !== 0 || values.length !== seconds.length * CODE_SIZE)
      throw damaged;
    return {
      recording: unpack(ids, events),
      trace: { codes: { rows: seconds.length, columns: CODE_SIZE, values }, seconds },
    };
  });
  return { model: metadata.model, entries };
}

function digestOf({ model, entries }: Content): Promise<string> {
  return sha256(new TextEncoder().encode(JSON.stringify([model, entries.map(({ user, session }) => [user, session])])));
}

function pack({ t, x, y, event, button }: Omit<Recording, "user" | "session">): Float32Array {
  const rows = new Float32Array(t.length * EVENT_COLUMNS);
  t.forEach((ms, i) => {
    const elapsed = Math.round(1000 * (ms - t[0])) / 1000;
    rows.set([Math.floor(elapsed / 1000), elapsed % 1000, x[i], y[i], event[i], button[i]], i * EVENT_COLUMNS);
  });
  return rows;
}

function unpack(ids: Pick<Recording, "user" | "session">, rows: Float32Array): Recording {
  const column = (index: number): Float64Array =>
    new Float64Array(rows.length / EVENT_COLUMNS).map((_, i) => rows[i * EVENT_COLUMNS + index]);
  const t = column(1).map((ms, i) => 1000 * rows[i * EVENT_COLUMNS] + Math.round(1000 * ms) / 1000);
  return {
    ...ids,
    t,
    x: column(2),
    y: column(3),
    event: new Uint8Array(column(4)),
    button: new Uint8Array(column(5)),
    labels: {},
  };
}
