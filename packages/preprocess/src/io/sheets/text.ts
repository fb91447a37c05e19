import sniffEncoding from "html-encoding-sniffer";
import { InputError } from "../../errors.ts";
import { LIMITS, type LogFile, type ReadOptions } from "../options.ts";
import { lineTooLong } from "./sheet.ts";

// The rows of a small piece die young, which is what keeps garbage collection cheap.
const PIECE_BYTES = 1 << 16;
const READ_BYTES = 1 << 22;

/** Whether a file starts with the given bytes, written as Latin-1 text. */
export function startsWith(head: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...head.subarray(0, magic.length)) === magic;
}

/** The most bytes that a compressed file may unpack to. */
export function unpackedLimit({ data }: LogFile): number {
  return Math.max(LIMITS.unpackedBytes, LIMITS.unpackedRatio * data.size);
}

/** A file's text in pieces, unpacked if it is gzip. Progress counts the bytes of the file as stored. */
export async function* textOf(file: LogFile, head: Uint8Array, options: ReadOptions): AsyncGenerator<string> {
  const stored = storedBytes(file.data, head, options);
  let decoder: TextDecoder | undefined;
  for await (const bytes of startsWith(head, "\x1f\x8b") ? gunzip(file, stored) : stored) {
    decoder ??= new TextDecoder(
      sniffEncoding(bytes.subarray(0, 4), { transportLayerEncodingLabel: options.encoding, defaultEncoding: "UTF-8" }),
    );
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      options.signal?.throwIfAborted();
      yield decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true });
    }
  }
  if (decoder) yield decoder.decode();
}

/** The first bytes of a file: all of them, unless it is large. */
export function headOf({ data }: LogFile): Promise<Uint8Array<ArrayBuffer>> {
  return data.slice(0, READ_BYTES).bytes();
}

async function* storedBytes(data: Blob, head: Uint8Array, { onProgress }: ReadOptions): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < data.size; at += READ_BYTES) {
    yield at === 0 ? head : await data.slice(at, at + READ_BYTES).bytes();
    onProgress?.(Math.min(at + READ_BYTES, data.size), data.size);
  }
}

async function* gunzip(file: LogFile, stored: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const packed = new ReadableStream<BufferSource>({
    async pull(controller): Promise<void> {
      const next = await stored.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value as BufferSource);
    },
  });
  const limit = unpackedLimit(file);
  let size = 0;
  try {
    for await (const bytes of packed.pipeThrough(new DecompressionStream("gzip"))) {
      if ((size += bytes.length) > limit) break;
      yield bytes;
    }
  } catch (cause) {
    throw new InputError(`${file.name}: the gzip data is cut short or damaged. Copy or download it again.`, { cause });
  }
  if (size > limit) {
    throw new InputError(
      `${file.name}: it unpacks to over ${LIMITS.unpackedRatio} times its size, which is the limit. ` +
        `If it is a real log, unpack it with gunzip first.`,
    );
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
