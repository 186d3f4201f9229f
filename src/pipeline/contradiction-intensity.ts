import { checkOptions } from '../core/options.js';
import { rank } from '../ranking/rank.js';
import type { Report } from '../ranking/report.js';
import type { Review } from '../reviews/review.js';
import type { ReviewSource } from '../reviews/source.js';
import { extractAsync } from './extract-async.js';
import { extract } from './extract.js';
import { ASYNC_RULES, type AsyncOptions, type Options, RULES } from './options.js';

/**
 * Finds which aspect of which resource divides its reviewers, how strongly, and in whose words.
 * It is {@link extractOpinions} and then {@link rankOpinions}.
 *
 * @example
 * const { contradictions } = contradictionIntensity([
 *   { text: 'The lecturer was an annoying speaker and very repetitive.', rating: 1 },
 *   { text: 'Passionate speaker and truly amazing things to learn', rating: 4 },
 * ]);
 * contradictions[0].aspect; // 'speaker'
 */
export function contradictionIntensity(reviews: Iterable<Review>, options: Options = {}): Report {
  checkOptions('contradictionIntensity', options, RULES);
  return rank(extract(reviews, options), options);
}

/**
 * {@link contradictionIntensity} for providers that answer later and for reviews that arrive as a stream.
 * It gives the same report.
 */
export async function contradictionIntensityAsync(reviews: ReviewSource, options: AsyncOptions = {}): Promise<Report> {
  checkOptions('contradictionIntensityAsync', options, ASYNC_RULES);
  return rank(await extractAsync(reviews, options), options);
}
