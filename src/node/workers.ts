import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Pool } from 'workerpool';
import { unlessAborted } from '../core/abort.js';
import { ContradictionError } from '../core/error.js';
import { isShipped } from '../languages/shipped.js';
import type { Workers } from '../pipeline/extract-async.js';
import type { AsyncOptions } from '../pipeline/options.js';
import type { Chunk } from '../reviews/corpus.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { languagesIn } from '../text/options.js';

/** A worker is handed its next task only when the calling thread pauses, so a task has several chunks. */
const MOST_CHUNKS_A_TASK = 32;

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

/** A worker that never starts, as in a bundle that lacks its script, takes no chunk. */
function workersOf(pools: readonly Pool[], options: AsyncOptions): Workers {
  const cloneable = { ...options, language: undefined, signal: undefined, onProgress: undefined };
  const languageCodes = languagesIn(options)
    .map(({ code }) => code)
    .filter(isShipped);
  const started = pools.map(async (pool) => (await pool.exec('start', [cloneable, languageCodes]), pool));
  const threads = pools.length + 1;
  const take = (queue: Chunk[], count: number): Chunk[] => queue.splice(queue.length - count, count);
  const tasks: Promise<void>[] = [];
  const whenStarted = (work: (pool: Pool) => Promise<void>): void => {
    for (const start of started) {
      const run = (pool: Pool): Promise<void> => tasks[tasks.push(work(pool).catch(rethrow)) - 1];
      // A task's failure surfaces when the call waits for it, and must not end the process before then.
      start.then(run).catch(() => undefined);
    }
  };

  return {
    analyzeAhead(queue, count) {
      const share = Math.min(count, Math.floor(queue.length / threads));
      whenStarted(async (pool) => void (await pool.exec('analyze', [take(queue, Math.min(share, queue.length))])));
    },
    extract(queue, aspects, onRows) {
      const on = (json: string): void => onRows(JSON.parse(json) as ExtractedReview[]);
      whenStarted(async (pool) => {
        await pool.exec('extract', [[], aspects], { on });
        while (queue.length > 0) {
          // Tasks shrink with the queue, so that all threads end together.
          const count = Math.min(MOST_CHUNKS_A_TASK, Math.ceil(queue.length / (2 * threads)));
          await pool.exec('extract', [take(queue, count), aspects], { on });
        }
      });
      return async () => void (await Promise.all(tasks));
    },
  };
}

/** Runs a call with worker threads, and stops them when it ends. */
export async function withWorkers<Result>(
  count: number,
  options: AsyncOptions,
  call: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  const pools = await startPools(count);
  try {
    return await unlessAborted(call(workersOf(pools, options)), options.signal);
  } finally {
    await Promise.all(pools.map((pool) => pool.terminate(true)));
  }
}
