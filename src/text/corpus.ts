import type { Rules } from '../core/options.js';
import { english } from '../languages/english/index.js';
import type { Language } from '../languages/language.js';
import { admitReviews } from '../reviews/intake.js';
import { A_RATING_SCALE } from '../reviews/rating.js';
import { type CheckedReview, type RatingScale, type Review, skip, type SkippedReview } from '../reviews/review.js';
import type { Analyzer } from './analyzer.js';
import { isForeign, LanguageScreen, type LanguageVotes, requireLanguage } from './language-screen.js';
import type { Passage } from './passage.js';
import { A_LANGUAGE, AN_ANALYZER, Reader } from './reader.js';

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

export const TEXT_RULES: Rules<TextOptions> = { language: A_LANGUAGE, analyzer: AN_ANALYZER };
export const CORPUS_RULES: Rules<CorpusOptions> = { ...TEXT_RULES, ratingScale: A_RATING_SCALE };

/** A review with its analysed text, followed by its analysed title if it has one. */
export interface AnalyzedReview {
  readonly review: CheckedReview;
  readonly passages: readonly Passage[];
}

export function readerFor({ language = english, analyzer }: TextOptions): Reader {
  return new Reader(language, analyzer);
}

/** Analyses reviews one at a time, and keeps count of the languages that they are in. */
export class ReviewReader {
  readonly votes: LanguageVotes = new Map();
  private readonly screen: LanguageScreen;

  constructor(readonly reader: Reader) {
    this.screen = new LanguageScreen(reader);
  }

  /** The analysed review, or the entry for `skipped` if it has no words or is in another language. */
  read(review: CheckedReview, skims = false): AnalyzedReview | SkippedReview {
    const { reader } = this;
    const text = skims ? reader.skim(review.text) : reader.read(review.text);
    const title = review.title === '' ? undefined : skims ? reader.skim(review.title) : reader.read(review.title);
    if (text.from === text.to && title?.from === title?.to) return skip(review, 'empty-text');
    const passages = title ? [text, title] : [text];
    const verdict = this.screen.verdictOn(passages);
    this.votes.set(verdict, (this.votes.get(verdict) ?? 0) + 1);
    return isForeign(verdict) ? skip(review, 'other-language') : { review, passages };
  }
}

/** Where the language was only assumed, refuses a corpus that turned out to be in another. */
export function checkLanguage(votes: LanguageVotes, options: TextOptions): void {
  if (options.language === undefined) requireLanguage(votes, english);
}

export function inInputOrder(skipped: SkippedReview[]): SkippedReview[] {
  return skipped.sort((first, second) => first.index - second.index);
}

/** Checks and analyses a corpus, or what `select` takes of it, handing each usable review to `visit`. Returns the others. */
export function readCorpus(
  input: Iterable<Review>,
  options: CorpusOptions,
  reader: Reader,
  visit: (review: AnalyzedReview) => void,
  select = (reviews: readonly CheckedReview[]): readonly CheckedReview[] => reviews,
): SkippedReview[] {
  const { reviews, skipped } = admitReviews(input, options.ratingScale);
  const reviewReader = new ReviewReader(reader);
  for (const review of select(reviews)) {
    const outcome = reviewReader.read(review);
    if ('reason' in outcome) skipped.push(outcome);
    else visit(outcome);
  }
  checkLanguage(reviewReader.votes, options);
  return inInputOrder(skipped);
}
