import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Pool } from 'workerpool';
import { unlessAborted } from '../core/abort.js';
import { isShipped } from '../languages/shipped.js';
import type { Workers } from '../pipeline/extract-async.js';
import type { AsyncOptions } from '../pipeline/options.js';
import type { Chunk } from '../reviews/corpus.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { languagesIn } from '../text/options.js';

/** A worker is handed its next task only when the calling thread pauses, so a task has several chunks. */
const MOST_CHUNKS_A_TASK = 32;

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

interface StartedWorker {
  readonly pool: Pool;
  /** The chunks that it has been given and has not answered, in order. */
  readonly given: Chunk[];
}

/**
 * A worker that fails, or never starts, as in a bundle that lacks its script, leaves its chunks to the calling thread.
 * A fault in the input is then met there.
 */
function workersOf(pools: readonly Pool[], options: AsyncOptions): Workers {
  const cloneable = { ...options, language: undefined, signal: undefined, onProgress: undefined };
  const languageCodes = languagesIn(options)
    .map(({ code }) => code)
    .filter(isShipped);
  const threads = pools.length + 1;
  const started = pools.map(async (pool): Promise<StartedWorker> => {
    await pool.exec('start', [cloneable, languageCodes]);
    return { pool, given: [] };
  });
  const onEach = (work: (worker: StartedWorker) => Promise<unknown>): void => {
    for (const worker of started) worker.then(work).catch(() => undefined);
  };
  let pending = new Set<Chunk>();
  let unsent: Chunk[] = [];
  const give = ({ given }: StartedWorker, count: number): Chunk[] => {
    const chunks = unsent.splice(0, count).filter((chunk) => pending.has(chunk));
    given.push(...chunks);
    return chunks;
  };

  return {
    analyzeAhead(chunks, count) {
      pending = chunks;
      unsent = [...chunks].reverse();
      const ahead = Math.min(count, Math.ceil(chunks.size / threads));
      onEach(async (worker) => worker.pool.exec('analyze', [give(worker, ahead)]));
    },
    extract(aspects, onRows) {
      onEach(async (worker) => {
        const on = (json: string): void => {
          if (pending.delete(worker.given.shift() as Chunk)) onRows(JSON.parse(json) as ExtractedReview[]);
        };
        do {
          // Tasks shrink as the work runs out, so that all threads end together.
          const count = Math.min(MOST_CHUNKS_A_TASK, Math.ceil(pending.size / (2 * threads)));
          await worker.pool.exec('extract', [give(worker, count), aspects], { on });
        } while (pending.has(unsent[0]));
      });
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
