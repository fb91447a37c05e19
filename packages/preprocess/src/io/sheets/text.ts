import sniffEncoding from "html-encoding-sniffer";
import { InputError } from "../../errors.ts";
import { LIMITS, type LogFile, type ReadOptions } from "../options.ts";
import { lineTooLong } from "./sheet.ts";

// The rows of a small piece die young, which is what keeps garbage collection cheap.
const PIECE_BYTES = 1 << 16;
const READ_BYTES = 1 << 20;

/** Whether a file starts with the given bytes, written as Latin-1 text. */
export function startsWith(head: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...head.subarray(0, magic.length)) === magic;
}

/** The bytes in a file; 0 for a stream, whose size is not known. */
export function sizeOf({ data }: LogFile): number {
  return "size" in data ? data.size : 0;
}

/** The refusal of a file that has unpacked past the limit, if it has. */
export function unpackedTooFar(name: string, packed: number, unpacked: number, remedy: string): InputError | undefined {
  if (unpacked <= Math.max(LIMITS.unpackedBytes, LIMITS.unpackedRatio * packed)) return undefined;
  return new InputError(
    `${name}: it unpacks to over ${LIMITS.unpackedRatio} times its size, which is the limit. ${remedy}`,
  );
}

/** A file's bytes as they are stored, in pieces. Progress counts them. */
export async function* bytesOf(file: LogFile, { onProgress, signal }: ReadOptions): AsyncGenerator<Uint8Array> {
  let done = 0;
  for await (const bytes of "size" in file.data ? slicesOf(file.data) : file.data) {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      signal?.throwIfAborted();
      yield bytes.subarray(at, at + PIECE_BYTES);
    }
    onProgress?.(Math.min((done += bytes.length), sizeOf(file)), sizeOf(file));
  }
}

async function* slicesOf(data: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < data.size; at += READ_BYTES) yield await data.slice(at, at + READ_BYTES).bytes();
}

/** Bytes as text, by their byte-order mark, or else in the given encoding. */
export async function* decode(pieces: AsyncIterable<Uint8Array>, encoding?: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of pieces) {
    decoder ??= new TextDecoder(
      sniffEncoding(bytes.subarray(0, 4), { transportLayerEncodingLabel: encoding, defaultEncoding: "UTF-8" }),
    );
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Unpacks gzip, within the limit. */
export async function* gunzip(name: string, stored: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  let [packedSize, size] = [0, 0];
  const packed = new ReadableStream<BufferSource>({
    async pull(controller): Promise<void> {
      const next = await stored.next();
      if (next.done) return controller.close();
      packedSize += next.value.length;
      controller.enqueue(next.value as BufferSource);
    },
  });
  try {
    for await (const bytes of packed.pipeThrough(new DecompressionStream("gzip"))) {
      const refusal = unpackedTooFar(
        name,
        packedSize,
        (size += bytes.length),
        "If it is a real log, unpack it with gunzip first.",
      );
      if (refusal) throw refusal;
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
    }
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new InputError(`${name}: the gzip data is cut short or damaged. Copy or download it again.`, { cause });
  }
}

/** Joins the first pieces, so that the first holds enough text to recognise a layout from. */
export async function* withLongStart(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let start: string | undefined = "";
  for await (const piece of pieces) {
    if (start === undefined) yield piece;
    else if ((start += piece).length >= PIECE_BYTES / 2) {
      yield start;
      start = undefined;
    }
  }
  if (start) yield start;
}

/** Regroups pieces of text into whole lines, each ending in `\n`. `lineNow` is the line that the reader has reached. */
export async function* wholeLines(
  name: string,
  pieces: AsyncIterable<string>,
  lineNow: () => number,
): AsyncGenerator<string> {
  const unix = (text: string): string => (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
  let rest = "";
  for await (const piece of pieces) {
    // A final \r waits for the next piece, which may start with its \n.
    const end = piece.lastIndexOf("\n") + 1 || piece.slice(0, -1).lastIndexOf("\r") + 1;
    if (rest.length + (end || piece.length) > LIMITS.line) throw lineTooLong(`${name}:${lineNow()}`, LIMITS.line);
    if (end > 0) yield unix(rest + piece.slice(0, end));
    rest = end > 0 ? piece.slice(end) : rest + piece;
  }
  if (rest) yield unix(`${rest}\n`);
}
