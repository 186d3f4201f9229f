import type { Writable } from 'node:stream';
import type { AsyncOptions } from '../pipeline/options.js';
import { printable } from '../report/printable.js';

type Output = Writable & { isTTY?: boolean; columns?: number; hasColors?: () => boolean };

/** The command's three streams. */
export interface Streams {
  readonly stdin: AsyncIterable<Uint8Array | string> & { isTTY?: boolean; fd?: number };
  readonly stdout: Output;
  readonly stderr: Output;
}

/** Writes a line for the user. Names and values from files pass through here, so it is made harmless. */
export function say({ stderr }: Streams, line: string): void {
  stderr.write(`${printable(line)}\n`);
}

/** Runs a task under a progress bar if standard error is a terminal. `reviews` stands in for a stream's length. */
export async function withProgress<Result>(
  { stderr }: Streams,
  isQuiet: boolean | undefined,
  reviews: number,
  task: (onProgress?: AsyncOptions['onProgress']) => Promise<Result>,
): Promise<Result> {
  if (isQuiet || !stderr.isTTY) return task();
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  const format = '{bar} {percentage}% {stage}';
  // With wrapping left on, an interrupted run leaves the terminal as it found it.
  const bar = new SingleBar({ stream: stderr, format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(1, 0, { stage: 'reading' });
  try {
    return await task(({ stage, done, total }) => bar.update(done / Math.max(total ?? reviews, 1), { stage }));
  } finally {
    bar.stop();
  }
}
