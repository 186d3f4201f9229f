import { isRecord, type Rule, type Rules } from '../core/options.js';
import type { Language } from '../languages/language.js';
import { importOf, SHIPPED_CODES } from '../languages/shipped.js';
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

/** How reviews that may be in several languages are read. */
export interface LanguageOptions extends Omit<TextOptions, 'language'> {
  /**
   * The language of the reviews, or a list: each review is then read in its own, and aspects are named in the first.
   * Default English; reviews that are mostly in another are then an error.
   */
  readonly language?: Language | readonly Language[];
}

const EXAMPLES = /* @__PURE__ */ (() => SHIPPED_CODES.slice(0, 2).map(importOf).join(' or '))();

export const A_LANGUAGE: Rule = {
  expected: `one language object, such as ${EXAMPLES}`,
  accepts: (value) => isRecord(value) && typeof value.code === 'string' && typeof value.name === 'string',
};

const LANGUAGES: Rule = {
  expected: `a language object or a list of different ones, such as ${EXAMPLES}`,
  accepts: (value) => {
    const list = [value].flat() as Language[];
    return (
      list.length > 0 && list.every(A_LANGUAGE.accepts) && new Set(list.map(({ code }) => code)).size === list.length
    );
  },
};

const AN_ANALYZER: Rule = {
  expected: 'an object with a name and an analyze(text) method',
  accepts: (value) => isRecord(value) && typeof value.name === 'string' && typeof value.analyze === 'function',
};

export const TEXT_RULES: Rules<TextOptions> = { language: A_LANGUAGE, analyzer: AN_ANALYZER };
export const CORPUS_RULES: Rules<CorpusOptions> = { ...TEXT_RULES, ratingScale: A_RATING_SCALE };
export const LANGUAGE_RULES: Rules<LanguageOptions> = { ...TEXT_RULES, language: LANGUAGES };

/** The languages that the options name, if any. */
export function languagesIn({ language }: Pick<LanguageOptions, 'language'>): Language[] {
  return language ? [language].flat() : [];
}
