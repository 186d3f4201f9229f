import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Pool } from 'workerpool';
import { unlessAborted } from '../core/abort.js';
import { ContradictionError } from '../core/error.js';
import { isShipped } from '../languages/shipped.js';
import type { Delegate } from '../pipeline/extract-async.js';
import type { AsyncOptions } from '../pipeline/options.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { languagesIn } from '../text/options.js';
import type { WorkerSetup } from './worker.js';

/** A worker is handed its next chunk only when the calling thread pauses, so it is given several at once. */
const CHUNKS_UNDER_WAY = 3;

/** workerpool hands on a worker's error as a plain `Error` with the same fields. */
function rethrow(error: ContradictionError): never {
  throw error.name === 'ContradictionError' ? new ContradictionError(error.code, error.message) : error;
}

/** Starts the workers, or none where a bundler has left this code without its own location or its pool. */
async function startPools(count: number): Promise<Pool[]> {
  try {
    // Given a URL, a bundler would copy the script without the files that it imports.
    const script = join(dirname(fileURLToPath(import.meta.url)), 'contradiction-worker.js');
    const { default: workerpool } = await import('workerpool');
    return Array.from({ length: count }, () => workerpool.pool(script, { maxWorkers: 1, workerType: 'thread' }));
  } catch {
    return [];
  }
}

/**
 * Runs a call with worker threads that take chunks whenever they have room, and stops them when it ends.
 * A worker that never starts, as in a bundle that lacks its script, leaves its share to the calling thread.
 */
export async function withWorkers<Result>(
  count: number,
  options: AsyncOptions,
  call: (delegate: Delegate) => Promise<Result>,
): Promise<Result> {
  const workers = (await startPools(count)).map((pool) => ({ pool, hasStarted: false, underWay: 0, isSetUp: false }));
  for (const worker of workers) {
    const start = async (): Promise<boolean> => (worker.hasStarted = Boolean(await worker.pool.exec('methods')));
    start().catch(() => undefined);
  }
  const cloneable = {
    ...options,
    language: undefined,
    signal: undefined,
    onProgress: undefined,
  } as WorkerSetup['options'];
  const languageCodes = languagesIn(options)
    .map(({ code }) => code)
    .filter(isShipped);

  const delegate: Delegate = (chunk, aspects) => {
    const worker = workers.find(({ hasStarted, underWay }) => hasStarted && underWay < CHUNKS_UNDER_WAY);
    if (worker === undefined) return undefined;
    const setup: WorkerSetup = { aspects, options: cloneable, languageCodes };
    const answer = Promise.resolve(worker.pool.exec('extract', worker.isSetUp ? [chunk] : [chunk, setup]));
    worker.isSetUp = true;
    worker.underWay++;
    const rows = answer.then((json: string) => {
      worker.underWay--;
      return JSON.parse(json) as ExtractedReview[];
    }, rethrow);
    // A failure surfaces when the call waits for its chunks, and must not end the process before then.
    rows.catch(() => undefined);
    return rows;
  };
  try {
    return await unlessAborted(call(delegate), options.signal);
  } finally {
    await Promise.all(workers.map(({ pool }) => pool.terminate(true)));
  }
}
