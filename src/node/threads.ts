import { availableParallelism } from 'node:os';
import type { Aspect } from '../aspects/options.js';
import { checkOptions, integerFrom, type Rule, type Rules } from '../core/options.js';
import { loadLanguages } from '../languages/load.js';
import { isShipped } from '../languages/shipped.js';
import { extractAsync } from '../pipeline/extract-async.js';
import { ASYNC_RULES, type AsyncOptions } from '../pipeline/options.js';
import { type Extracted, rank } from '../ranking/rank.js';
import type { Report } from '../ranking/report.js';
import { listReviews } from '../reviews/admit.js';
import { FIELDS, type Review } from '../reviews/review.js';
import { languagesIn } from '../text/options.js';
import { withWorkers } from './workers.js';

/** A worker starts cold, and repays that only if there are this many characters for it. */
const CHARACTERS_PER_WORKER = 8_000_000;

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
  cache: LEFT_OUT,
  measure: {
    expected: `the name of a built-in measure, ${ELSEWHERE}`,
    accepts: (value) => typeof value === 'string' && ASYNC_RULES.measure.accepts(value),
  },
};

function lengthOf(review: Review): number {
  return FIELDS.reduce((length, field) => length + (review?.[field]?.length ?? 0), 0);
}

/** From reviews to rows on several threads. */
export async function extractParallel(input: Iterable<Review>, options: ParallelOptions): Promise<Extracted<Aspect>> {
  const codes = languagesIn(options ?? {}).map((given) => given?.code);
  const builtIn: unknown[] = await loadLanguages(codes.filter(isShipped));
  const language: Rule = {
    expected: `a language that this package exports or a list of different ones, ${ELSEWHERE}`,
    accepts: (value) => RULES.language.accepts(value) && [value].flat().every((given) => builtIn.includes(given)),
  };
  checkOptions<ParallelOptions>('contradictionIntensityParallel', options, { ...RULES, language });
  const reviews = listReviews(input);
  const length = reviews.reduce((sum, review) => sum + lengthOf(review), 0);
  const workers = Math.min((options.threads ?? availableParallelism()) - 1, Math.floor(length / CHARACTERS_PER_WORKER));
  if (!(workers > 0)) return extractAsync(reviews, options);
  return withWorkers(workers, options, (started) => extractAsync(reviews, options, started));
}

/** `contradictionIntensity` on several threads, with the same report. */
export async function contradictionIntensityParallel(
  reviews: Iterable<Review>,
  options: ParallelOptions = {},
): Promise<Report> {
  return rank(await extractParallel(reviews, options), options);
}
