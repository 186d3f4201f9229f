import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Pool } from 'workerpool';
import type { Workload } from '../aspects/sample.js';
import type { Tally } from '../aspects/tally.js';
import { unlessAborted } from '../core/abort.js';
import { ContradictionError } from '../core/error.js';
import { checkOptions, integerFrom, type Rule, type Rules } from '../core/options.js';
import { Book } from '../pipeline/book.js';
import { ASYNC_RULES, type AsyncOptions } from '../pipeline/options.js';
import { unpackBook } from '../pipeline/packed-book.js';
import { workloadOf } from '../pipeline/reading.js';
import type { Report } from '../pipeline/report.js';
import { localShare, reportOn, type Share, type ShareResult } from '../pipeline/share.js';
import { admitReviews } from '../reviews/intake.js';
import type { Review } from '../reviews/review.js';
import { eagerShare } from './eager-share.js';
import { builtInLanguage } from './language.js';
import { toColumns } from './review-columns.js';
import { splitByResource } from './split.js';

/** The options of {@link contradictionIntensityParallel}. Functions cannot cross threads, so the models are ours. */
export interface ParallelOptions extends Omit<
  AsyncOptions,
  'polarity' | 'analyzer' | 'batchSize' | 'cache' | 'concurrency'
> {
  /** The most threads to use, this one included. Default: one for each core. Small inputs use fewer. */
  readonly threads?: number;
}

const ELSEWHERE = 'or use contradictionIntensityAsync, since functions cannot cross threads';
const LEFT_OUT: Rule = { expected: `none, ${ELSEWHERE}`, accepts: () => false };

const RULES: Rules<ParallelOptions & AsyncOptions> = {
  ...ASYNC_RULES,
  threads: integerFrom(1),
  polarity: LEFT_OUT,
  analyzer: LEFT_OUT,
  measure: {
    expected: `the name of a built-in measure, ${ELSEWHERE}`,
    accepts: (value) => typeof value === 'string' && ASYNC_RULES.measure.accepts(value),
  },
};

/** workerpool hands on a worker's error as a plain `Error` with the same fields. */
function rethrow(error: ContradictionError): never {
  throw error.name === 'ContradictionError' ? new ContradictionError(error.code, error.message) : error;
}

/** A share in a pool of one worker, which keeps its analysis from reading until measuring. */
function remoteShare(pool: Pool, workload: Workload, options: ParallelOptions): Share {
  const cloneable = { ...options, language: undefined, signal: undefined, onProgress: undefined };
  const call = <Result>(method: string, ...parameters: unknown[]): Promise<Result> =>
    unlessAborted(Promise.resolve(pool.exec(method, parameters) as PromiseLike<Result>).catch(rethrow), options.signal);
  return {
    read: () =>
      call<Tally[]>('read', toColumns(workload.sample), toColumns(workload.rest), cloneable, options.language?.code),
    async measure(plan) {
      const { book, ...rest } = await call<ShareResult<Float64Array>>('measure', plan);
      return {
        book: unpackBook(book, workload.sample.concat(workload.rest), new Book({ period: options.period })),
        ...rest,
      };
    },
  };
}

/**
 * `contradictionIntensity` on several threads, with the same report. The work is split by resource,
 * so the reviews of a single resource gain nothing. Progress is that of this thread's share.
 */
export async function contradictionIntensityParallel(
  reviews: Iterable<Review>,
  options: ParallelOptions = {},
): Promise<Report> {
  const builtIn = await builtInLanguage(options?.language?.code);
  const language: Rule = { expected: `english or french, ${ELSEWHERE}`, accepts: (value) => value === builtIn };
  checkOptions<ParallelOptions>('contradictionIntensityParallel', options, { ...RULES, language });
  options.signal?.throwIfAborted();
  const { default: workerpool } = await import('workerpool');
  const admitted = admitReviews(reviews, options.ratingScale);
  const [own, ...others] = splitByResource(
    workloadOf(admitted.reviews, options),
    options.threads ?? availableParallelism(),
  );
  const script = fileURLToPath(new URL('worker.js', import.meta.url));
  const pools = others.map(() => workerpool.pool(script, { maxWorkers: 1, workerType: 'thread' }));
  const local = eagerShare(localShare(own, options));
  try {
    const remote = others.map((share, index) => remoteShare(pools[index], share, options));
    return await reportOn([...remote, local], admitted.skipped, options);
  } finally {
    local.stop();
    await Promise.all(pools.map((pool) => pool.terminate(true)));
  }
}
