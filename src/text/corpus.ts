import { ContradictionError } from '../core/error.js';
import { DEFAULT_LANGUAGE } from '../languages/default.js';
import { type CheckedReview, type Field, FIELDS, type SkipReason } from '../reviews/review.js';
import { isIdentifiable, languageIdentifier, type Verdict } from './identify.js';
import { type LanguageOptions, languagesIn, type TextOptions } from './options.js';
import type { Passage } from './passage.js';
import { Reader } from './reader.js';

/** An analysed review. */
export interface Doc {
  readonly review: CheckedReview;
  /** That of its language, whose vocabulary its tokens refer to. */
  readonly reader: Reader;
  /** One for each of its fields that holds text. None if the review is skipped. */
  readonly passages: readonly Passage[];
  /** The field of each passage. */
  readonly fields: readonly Field[];
  /** What its words say of its language, unless it has none. */
  readonly verdict: Verdict | undefined;
  readonly skipReason: SkipReason | undefined;
}

export function readerFor({ language = DEFAULT_LANGUAGE, analyzer }: TextOptions): Reader {
  return new Reader(language, analyzer);
}

/** A reader for each language of a call, in their order. */
export function readersFor(options: LanguageOptions): Reader[] {
  const languages = options.language ? languagesIn(options) : [DEFAULT_LANGUAGE];
  const unknown = languages.length > 1 && languages.find(({ code }) => !isIdentifiable(code));
  if (!unknown) return languages.map((language) => new Reader(language, options.analyzer));
  throw new ContradictionError(
    'invalid-option',
    `Option language lists ${unknown.name}, whose reviews cannot be told from others. ` +
      'Pass them to extractOpinions in a call of their own, and rank all the rows with rankOpinions.',
  );
}

/** Makes the function that analyses a review in its own language, with tags or without. */
export function createAnalyzer(readers: readonly Reader[], needsTags: boolean): (review: CheckedReview) => Doc {
  const identify = languageIdentifier(readers.map(({ language }) => language.code));
  return (review) => {
    // The title comes last, since sites fill it in, in their own language.
    const verdict = identify([review.text, review.pros, review.cons, review.title]);
    if (verdict.place < 0)
      return { review, reader: readers[0], passages: [], fields: [], verdict, skipReason: 'other-language' };
    const reader = readers[verdict.place];
    const fields = FIELDS.filter((field) => review[field] !== '');
    const passages = fields.map((field) => (needsTags ? reader.read(review[field]) : reader.tokenize(review[field])));
    return passages.some(({ from, to }) => from < to)
      ? { review, reader, passages, fields, verdict, skipReason: undefined }
      : { review, reader, passages: [], fields: [], verdict: undefined, skipReason: 'empty-text' };
  };
}
