import { checkOptions, oneOf, type Rules } from '../core/options.js';
import { openList } from '../reviews/corpus.js';
import type { Review } from '../reviews/review.js';
import { checkLanguage, readerFor } from '../text/corpus.js';
import { CORPUS_RULES, type CorpusOptions } from '../text/options.js';
import { aspectMethod } from './method.js';
import { type Aspect, ASPECT_RULES, type AspectOptions, type DiscoveryMethod } from './options.js';

export type { Aspect };

/** The options of {@link extractAspects}. */
export interface ExtractOptions extends AspectOptions, CorpusOptions {
  /** `'paper'` discovers single nouns as Badache et al. 2018 do. */
  readonly preset?: DiscoveryMethod;
}

const EXTRACT_RULES: Rules<ExtractOptions> = { ...CORPUS_RULES, ...ASPECT_RULES, preset: oneOf(['default', 'paper']) };

/**
 * Discovers what reviewers hold opinions on, most discussed first.
 * The result can be edited and passed as the `aspects` option.
 *
 * @example
 * extractAspects([{ text: 'The teacher was great.' }, { text: 'Boring teachers, and a rude professor.' }]);
 * // [{ name: 'teacher', terms: ['teacher', 'professor'] }]
 */
export function extractAspects(reviews: Iterable<Review>, options: ExtractOptions = {}): Aspect[] {
  checkOptions('extractAspects', options, EXTRACT_RULES);
  const reader = readerFor(options);
  const { drawSample, analyze, discover } = aspectMethod(reader, options);
  const corpus = openList(reviews, { ratingScale: options.ratingScale, needsDate: false, drawSample });
  const sample = corpus.sample.flat().map(analyze);
  checkLanguage(sample, options);
  return discover(sample);
}
