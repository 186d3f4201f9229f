import { checkOptions, oneOf, type Rules } from '../core/options.js';
import { openList } from '../reviews/corpus.js';
import type { Review } from '../reviews/review.js';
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
  const { drawSample, analyze, discover } = aspectMethod(readersFor(options), options);
  const corpus = openList(reviews, { ratingScale: options.ratingScale, needsDate: false, drawSample });
  const sample = corpus.sample.flat().map(analyze);
  checkLanguage(sample, options, true);
  return discover(sample);
}
