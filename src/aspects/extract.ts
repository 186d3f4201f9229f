import { checkOptions, oneOf, type Rules } from '../core/options.js';
import { openList } from '../reviews/corpus.js';
import { type Review, skip, type SkippedReview } from '../reviews/review.js';
import { readersFor } from '../text/corpus.js';
import { checkLanguage } from '../text/language-shares.js';
import { CORPUS_RULES, type CorpusOptions, LANGUAGE_RULES, type LanguageOptions } from '../text/options.js';
import { aspectMethod } from './method.js';
import { type Aspect, ASPECT_RULES, type AspectOptions, type DiscoveryMethod } from './options.js';

export type { Aspect };

/** The options of {@link extractAspects}. */
export interface ExtractOptions extends AspectOptions, LanguageOptions, Pick<CorpusOptions, 'ratingScale'> {
  /** `'paper'` discovers single nouns as Badache et al. 2018 do. */
  readonly preset?: DiscoveryMethod;
}

const EXTRACT_RULES: Rules<ExtractOptions> = {
  ...CORPUS_RULES,
  ...LANGUAGE_RULES,
  ...ASPECT_RULES,
  preset: oneOf(['default', 'paper']),
};

/**
 * Discovers what reviewers hold opinions on, most discussed first.
 * The result can be edited and passed as the `aspects` option.
 *
 * @example
 * extractAspects([{ text: 'The teacher was great.' }, { text: 'Boring teachers, and a rude professor.' }]);
 * // [{ name: 'teacher', terms: ['teacher'], implied: false }]
 */
export function extractAspects(reviews: Iterable<Review>, options: ExtractOptions = {}): Aspect[] {
  checkOptions('extractAspects', options, EXTRACT_RULES);
  return findAspects(reviews, options).aspects;
}

/** {@link extractAspects} for checked options. It also gives those of the reviews it met that it could not use. */
export function findAspects(
  reviews: Iterable<Review>,
  options: ExtractOptions,
): { aspects: Aspect[]; skipped: SkippedReview[] } {
  const { drawSample, analyze, discover } = aspectMethod(readersFor(options), options);
  const corpus = openList(reviews, { ratingScale: options.ratingScale, drawSample });
  const sample = corpus.sample.flatMap(analyze);
  checkLanguage(sample, options, true);
  const unread = sample.flatMap(({ review, skipReason }) => (skipReason ? skip(review, skipReason) : []));
  return { aspects: discover(sample), skipped: corpus.skipped().concat(unread) };
}
