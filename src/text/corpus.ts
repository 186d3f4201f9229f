import { countEach } from '../core/counts.js';
import { english } from '../languages/english/index.js';
import { type CheckedReview, type Field, FIELDS, type SkipReason } from '../reviews/review.js';
import { isForeign, LanguageScreen, requireLanguage } from './language-screen.js';
import type { TextOptions } from './options.js';
import type { Passage } from './passage.js';
import { Reader } from './reader.js';

/** An analysed review. */
export interface Doc {
  readonly review: CheckedReview;
  /** One for each of its fields that holds text. None if the review is skipped. */
  readonly passages: readonly Passage[];
  /** The field of each passage. */
  readonly fields: readonly Field[];
  /** What the language screen made of it, unless it has no words. */
  readonly verdict: string | undefined;
  readonly skipReason: SkipReason | undefined;
}

export function readerFor({ language = english, analyzer }: TextOptions): Reader {
  return new Reader(language, analyzer);
}

/** Makes the function that analyses a review, with tags or without. */
export function createAnalyzer(reader: Reader, needsTags: boolean): (review: CheckedReview) => Doc {
  const screen = new LanguageScreen(reader);
  return (review) => {
    const fields = FIELDS.filter((field) => review[field] !== '');
    const passages = fields.map((field) => (needsTags ? reader.read(review[field]) : reader.tokenize(review[field])));
    const verdict = passages.some(({ from, to }) => from < to) ? screen.verdictOn(passages) : undefined;
    if (verdict !== undefined && !isForeign(verdict))
      return { review, passages, fields, verdict, skipReason: undefined };
    return { review, passages: [], fields: [], verdict, skipReason: verdict ? 'other-language' : 'empty-text' };
  };
}

/** Where the language was only assumed, refuses a corpus that turned out to be in another. */
export function checkLanguage(reviews: readonly Pick<Doc, 'verdict'>[], options: TextOptions): void {
  if (options.language === undefined)
    requireLanguage(countEach(reviews.flatMap(({ verdict }) => verdict ?? [])), english);
}
