import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import iconv from 'iconv-lite';
import { ContradictionError, show } from '../../core/error.js';
import { type FileContext, unreadable } from './table.js';
import type { FileInput } from './types.js';

const CHUNK_BYTES = 256 * 1024;
/** Text comes in pieces that stay in the processor's cache, and that V8 need not give memory pages of their own. */
const PIECE_BYTES = 32 * 1024;
/** What spreadsheets and scripts write. Each further one is a further chance to mistake a short file. */
const ENCODINGS = 'utf-8 utf-16 utf-16le utf-16be utf-32 cp1252 mac-roman cp1250 cp1251 cp932 gb18030'.split(' ');
const DAMAGED = '\uFFFD';

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Name the files in it.',
  EACCES: 'may not be read. Check its permissions.',
  Z_BUF_ERROR: 'is a gzip file that stops short. Download or pack it again.',
  Z_DATA_ERROR: 'is a damaged gzip file. Download or pack it again.',
};

/** The first items of a stream, up to a total length, and the stream with those items put back. It empties `head`. */
export async function peek<Item extends { length: number }>(
  stream: AsyncIterable<Item>,
  length: number,
): Promise<{ head: Item[]; all: AsyncIterable<Item> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Item[] = [];
  for (let seen = 0; seen < length;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  async function* all(): AsyncGenerator<Item> {
    try {
      while (head.length > 0) yield head.shift() as Item;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

async function* inLargeChunks(stream: AsyncIterable<Uint8Array | string>): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of stream) {
    pieces.push(typeof piece === 'string' ? Buffer.from(piece) : piece);
    length += piece.length;
    if (length < CHUNK_BYTES) continue;
    yield Buffer.concat(pieces);
    [pieces, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(pieces);
}

export function isPath(input: unknown): input is string | URL {
  return typeof input === 'string' || input instanceof URL;
}

/** A file's bytes, unpacked if it is gzipped. */
export async function* readBytes(input: FileInput, context: FileContext): AsyncGenerator<Buffer> {
  try {
    const stream = isPath(input) ? createReadStream(input, { highWaterMark: CHUNK_BYTES }) : input;
    const { head, all } = await peek(inLargeChunks(stream), 1);
    const isGzipped = head[0]?.[0] === 0x1f && head[0][1] === 0x8b;
    // A fault anywhere in the pipeline also ends the loop over its last stream.
    yield* isGzipped ? inLargeChunks(pipeline(all, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) : all;
  } catch (error) {
    if (error instanceof ContradictionError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw unreadable(context, SYSTEM_FAULTS[code] ?? `could not be read: ${message}.`, error);
  }
}

/** The words that lead up to a text's first damaged character. */
function firstDamage(text: string): string {
  const at = text.indexOf(DAMAGED);
  return show(text.slice(Math.max(0, at - 30), at + 1));
}

/** One stray byte makes UTF-8 pass for a code page, in which every accent would be garbled. */
function refuseDamagedUtf8(bytes: Buffer, { name, formatOption }: FileContext, guess: string): void {
  const text = bytes.toString();
  const pastAscii = text.match(/[\u0080-\uffff]/g) ?? [];
  const damaged = pastAscii.filter((character) => character === DAMAGED).length;
  if (damaged === 0 || 2 * damaged > pastAscii.length) return;
  throw new ContradictionError(
    'ambiguous-file',
    `${name} is mostly UTF-8, but has bytes that are not, the first at ${firstDamage(text)}. ` +
      `To lose only those, pass ${formatOption('encoding', 'utf-8')}; if it is all ${guess}, pass that.`,
  );
}

async function encodingOf(bytes: Buffer, context: FileContext): Promise<string> {
  const { chardet } = await import('jschardet');
  const encoding = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length }).encoding ?? 'utf-8';
  if (!/^utf/i.test(encoding)) refuseDamagedUtf8(bytes, context, encoding);
  return encoding.replace('utf', 'UTF');
}

/** Bytes as text. The encoding is settled at the first chunk where it matters, and noted in `found`. */
export async function* decode(
  chunks: AsyncIterable<Buffer>,
  context: FileContext,
  found: { encoding?: string },
): AsyncGenerator<string> {
  const { options, warnings, formatOption } = context;
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  found.encoding = 'UTF-8';
  for await (const chunk of chunks) {
    if (!decoder && (options.encoding || !isAscii(chunk))) {
      found.encoding = options.encoding ?? (await encodingOf(chunk, context));
      decoder = iconv.getDecoder(found.encoding as Parameters<typeof iconv.getDecoder>[0]);
    }
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = chunk.subarray(start, start + PIECE_BYTES);
      const text = decoder ? decoder.write(piece) : piece.toString('latin1');
      if (text.includes(DAMAGED)) {
        const remedy = `If it is in another encoding, name that, as in ${formatOption('encoding', 'windows-1252')}`;
        const fault = `a character is damaged when the file is read as ${found.encoding}. ${remedy}.`;
        warnings.add(fault, firstDamage(text), text.split(DAMAGED).length - 1);
      }
      yield text;
    }
  }
  yield decoder?.end() ?? '';
}
