import { sizeOf, type Parameters } from "@dismouse/engine";
import { InputError } from "@dismouse/preprocess";
import * as z from "zod";

/** The kind of file, for errors and for telling formats apart. */
export interface FileKind<Metadata> {
  format: string;
  version: number;
  schema: z.ZodType<Metadata>;
  remedy: string;
}

const LENGTH_BYTES = 8;

const headerSchema = z
  .object({
    __metadata__: z.object({
      format: z.string(),
      version: z.coerce.number(),
      sha256: z.string(),
      headerSha256: z.string(),
      content: z.string(),
    }),
  })
  .catchall(
    z.object({
      dtype: z.literal("F32"),
      shape: z.array(z.int().min(0)),
      data_offsets: z.tuple([z.int().min(0), z.int()]),
    }),
  );

/** Writes float32 tensors as a safetensors file, with `metadata` as JSON and hashes that reveal damage. */
export async function encodeTensors<Metadata>(
  kind: FileKind<Metadata>,
  tensors: Parameters,
  metadata: Metadata,
): Promise<Uint8Array> {
  const header: Record<string, unknown> = {};
  const body = new Uint8Array(Object.values(tensors).reduce((sum, { values }) => sum + values.byteLength, 0));
  let end = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    body.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), end);
    header[name] = { dtype: "F32", shape, data_offsets: [end, (end += values.byteLength)] };
  }
  const { format, version } = kind;
  const content = JSON.stringify(metadata);
  header.__metadata__ = {
    format,
    version: String(version),
    sha256: await sha256(body),
    content,
    headerSha256: await headerHash(header, content),
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const headerBytes = Math.ceil(text.length / 8) * 8;
  const bytes = new Uint8Array(LENGTH_BYTES + headerBytes + body.length).fill(
    0x20,
    LENGTH_BYTES,
    LENGTH_BYTES + headerBytes,
  );
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerBytes), true);
  bytes.set(text, LENGTH_BYTES);
  bytes.set(body, LENGTH_BYTES + headerBytes);
  return bytes;
}

/** Reads what {@link encodeTensors} wrote, and refuses anything damaged, foreign or newer. */
export async function decodeTensors<Metadata>(
  kind: FileKind<Metadata>,
  bytes: Uint8Array,
  name: string,
): Promise<{ tensors: Parameters; metadata: Metadata; hash: string }> {
  const refuse = (cause: string, remedy = kind.remedy): never => {
    throw new InputError(`${name}: ${cause}. ${remedy}`);
  };
  const parse = <Value>(schema: z.ZodType<Value>, json: string): Value | undefined => {
    try {
      return schema.parse(JSON.parse(json));
    } catch {
      return undefined;
    }
  };
  const headerBytes =
    bytes.length < LENGTH_BYTES ? 0 : Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  const text = new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, LENGTH_BYTES + headerBytes));
  const { __metadata__: about, ...entries } =
    parse(headerSchema, text) ?? refuse(`this is not a ${kind.format} file, or its header is damaged`);
  if (about.format !== kind.format) refuse(`this is a ${about.format} file, not a ${kind.format} file`);
  if (about.version > kind.version) {
    refuse(`its format version is ${about.version}, and this release reads up to ${kind.version}`, "Upgrade DisMouse.");
  }
  if ((await headerHash(entries, about.content)) !== about.headerSha256) refuse("its header is damaged");
  const body = Uint8Array.prototype.slice.call(bytes, LENGTH_BYTES + headerBytes);
  if ((await sha256(body)) !== about.sha256) refuse("its contents are cut short or damaged");
  const tensors: Parameters = {};
  for (const [
    key,
    {
      shape,
      data_offsets: [first, end],
    },
  ] of Object.entries(entries)) {
    if (first % 4 !== 0 || end > body.length || end - first !== 4 * sizeOf(shape))
      refuse(`its header misplaces ${key}`);
    tensors[key] = { shape, values: new Float32Array(body.buffer, first, sizeOf(shape)) };
  }
  return {
    tensors,
    metadata: parse(kind.schema, about.content) ?? refuse("its settings are damaged"),
    hash: about.sha256,
  };
}

function headerHash(entries: Record<string, unknown>, content: string): Promise<string> {
  const sorted = Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
  return sha256(new TextEncoder().encode(JSON.stringify([sorted, content])));
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
}
