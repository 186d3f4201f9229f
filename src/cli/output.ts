import { createWriteStream, fstatSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ContradictionError } from '../core/error.js';
import type { TabledReviews } from '../rows/table.js';
import type { Flags, Format } from './flags.js';
import { render, type Result } from './render.js';
import { say, type Streams } from './terminal.js';

const EXTENSIONS: Readonly<Record<string, Format>> = {
  '.txt': 'text',
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.csv': 'csv',
  '.html': 'html',
  '.htm': 'html',
};
const WRITE_LENGTH = 65_536;
/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

function statIfAny(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Whether the run reads this file, under any name or as standard input. */
async function isInput(output: Stats, files: readonly string[], flags: Flags, { stdin }: Streams): Promise<boolean> {
  const paths = [...files, flags.aspectsFile, flags.provider].filter((path) => path !== undefined);
  const inputs = await Promise.all(paths.map(statIfAny));
  if (files.includes('-') && stdin.fd !== undefined) inputs.push(fstatSync(stdin.fd));
  return inputs.some((input) => input?.ino === output.ino && input.dev === output.dev);
}

function* inLargePieces(pieces: Iterable<string>, opening: string): Generator<string> {
  let pending = opening;
  for (const piece of pieces) {
    if ((pending += piece).length < WRITE_LENGTH) continue;
    yield pending;
    pending = '';
  }
  yield pending;
}

/** Waits until a piece has been written, since a failure may come after the last call of `write`. */
function writeWhole(stream: Writable, piece: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream
      .once('error', reject)
      .write(piece, (error) => (error ? reject(error) : resolve(void stream.off('error', reject))));
  });
}

/** Settles where the result will go before any work is done, and returns its format and the function that writes it. */
export async function prepareOutput(
  files: readonly string[],
  flags: Flags,
  streams: Streams,
  formats: readonly Format[],
): Promise<{ format: Format; write: (result: Result, opinions?: TabledReviews) => Promise<void> }> {
  const path = flags.output === '-' ? undefined : flags.output;
  const refuse = (fault: string): ContradictionError =>
    new ContradictionError('invalid-option', `--output ${path} ${fault}.`);
  const extension = extname(path ?? '').toLowerCase();
  const format = flags.format ?? (extension === '' ? formats[0] : EXTENSIONS[extension]);
  if (!formats.includes(format))
    throw refuse(`names no format that can be written. Pass --format with one of ${formats.join(', ')}`);
  const existing = path === undefined ? undefined : await statIfAny(path);
  if (path === '' || existing?.isDirectory()) throw refuse('is not a file. Name the file to write');
  if (!(await statIfAny(dirname(path ?? '')))?.isDirectory())
    throw refuse('is in no folder that exists. Create it first');
  if (existing?.isFile() && (await isInput(existing, files, flags, streams)))
    throw refuse('is also an input. Name another file');

  const write = async (result: Result, opinions?: TabledReviews): Promise<void> => {
    const { stdout } = streams;
    const screen =
      path === undefined && stdout.isTTY ? { width: stdout.columns || undefined, color: stdout.hasColors?.() } : {};
    const pieces = await render(result, format, { limit: flags.limit, ...screen }, opinions);
    const text = Readable.from(inLargePieces(pieces, path && format === 'csv' ? BYTE_ORDER_MARK : ''));
    try {
      if (path === undefined) for await (const piece of text) await writeWhole(stdout, piece as string);
      // A device or a named pipe must not be replaced by a file.
      else if (existing && !existing.isFile()) await pipeline(text, createWriteStream(path));
      else await (await import('atomically')).writeFile(path, text, { timeout: 1000 });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE') return;
      const fault = `${path ?? 'Standard output'} could not be written: ${message.split(',')[0]}. Choose another place with --output.`;
      throw new ContradictionError('unreadable-file', fault, { cause: error });
    }
    if (path !== undefined && !flags.quiet) say(streams, `Wrote ${path}`);
  };
  return { format, write };
}
