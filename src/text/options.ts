import { isRecord, type Rule, type Rules } from '../core/options.js';
import type { Language } from '../languages/language.js';
import { A_RATING_SCALE } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import type { Analyzer } from './analyzer.js';

/** How text is read. */
export interface TextOptions {
  /** The language of the text. Default English; reviews that are mostly in another are then an error. */
  readonly language?: Language;
  /** Replaces the built-in tokeniser and tagger. */
  readonly analyzer?: Analyzer;
}

/** How reviews are read. */
export interface CorpusOptions extends TextOptions {
  /** The worst and the best rating. Default `[1, 5]`. */
  readonly ratingScale?: RatingScale;
}

export const A_LANGUAGE: Rule = {
  expected:
    "a language object: english from 'contradiction-intensity', or french from 'contradiction-intensity/french'",
  accepts: (value) => isRecord(value) && typeof value.code === 'string' && typeof value.name === 'string',
};

const AN_ANALYZER: Rule = {
  expected: 'an object with a name and an analyze(text) method',
  accepts: (value) => isRecord(value) && typeof value.name === 'string' && typeof value.analyze === 'function',
};

export const TEXT_RULES: Rules<TextOptions> = { language: A_LANGUAGE, analyzer: AN_ANALYZER };
export const CORPUS_RULES: Rules<CorpusOptions> = { ...TEXT_RULES, ratingScale: A_RATING_SCALE };
