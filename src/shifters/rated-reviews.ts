import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { PARSERS } from '../languages/parsers.js';
import { admitReviews, listReviews } from '../reviews/admit.js';
import { FIVE_STARS } from '../reviews/rating.js';
import {
  type CheckedReview,
  type RatingScale,
  type Review,
  skip,
  type SkippedReview,
  type SkipReason,
} from '../reviews/review.js';
import { createAnalyzer, type Doc } from '../text/corpus.js';
import { checkLanguage } from '../text/language-shares.js';
import type { CorpusOptions } from '../text/options.js';
import { MAX_SENTENCE_TOKENS, sentenceEnd } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { RatedSentence } from './counts.js';
import { bandOf, BANDS, levelOf, type LevelTotal } from './levels.js';
import { givenParses, type ParsedReview } from './parsed-reviews.js';
import { Parser } from './parser/parser.js';

/** The reviews that mining can use. The other two fields are complete once `sentences` has been read. */
export interface RatedReviews {
  readonly sentences: Iterable<RatedSentence>;
  /** The levels of the reviews in each band. */
  readonly bandLevels: readonly LevelTotal[];
  readonly skipped: SkippedReview[];
}

/** A parse stands in for its review's text, so that empty and repeated reviews are found in the usual way. */
function asReview(row: ParsedReview, index: number): Review {
  if (!isRecord(row as unknown) || row.conllu == null) return row as Review;
  if (typeof row.conllu === 'string') return { ...row, text: row.conllu, title: null, pros: null, cons: null };
  const message = `Review ${index} has conllu ${show(row.conllu)}. Pass a string, or null to have its text parsed.`;
  throw new ContradictionError('invalid-review', message);
}

function parserFor({ language, vocabulary }: Reader, index: number): Parser {
  const weights = Object.hasOwn(PARSERS, language.code) ? PARSERS[language.code] : undefined;
  if (weights !== undefined) return new Parser(weights, vocabulary);
  throw new ContradictionError(
    'invalid-option',
    `Review ${index} has no conllu, and there is no parser for ${show(language.name)}. Give each review its parse.`,
  );
}

function requireContrast(reviews: readonly CheckedReview[], scale: RatingScale): void {
  const ratings = [...new Set(reviews.flatMap(({ rating }) => rating ?? []))];
  if (new Set(ratings.map((rating) => bandOf(levelOf(rating, scale)))).size > 1) return;
  let found = `All ratings lie in one fifth of the scale ${scale[0]} to ${scale[1]}`;
  if (ratings.length === 1) found = `Every rated review has the rating ${ratings[0]}`;
  if (ratings.length === 0) found = `None of the ${reviews.length} reviews with text has a rating`;
  throw new ContradictionError(
    'not-enough-data',
    `${found}. Shifters are mined by comparing ratings: pass some thousands of reviews, rated both high and low.`,
  );
}

/** Checks the reviews, and cuts the rated ones into sentences as those are asked for. */
export function readRated(input: Iterable<ParsedReview>, reader: Reader, options: CorpusOptions): RatedReviews {
  const { ratingScale = FIVE_STARS } = options;
  const rows = listReviews(input);
  const { reviews, skipped } = admitReviews(rows.map(asReview), ratingScale);
  requireContrast(reviews, ratingScale);
  const analyze = createAnalyzer([reader], true);
  const verdicts: Pick<Doc, 'verdict'>[] = [];
  const bandLevels = Array.from({ length: BANDS }, () => ({ count: 0, sum: 0 }));
  let builtIn: Parser | undefined;

  /** Returns why the review cannot be used, if it cannot. */
  function* sentencesOf(review: CheckedReview, level: number): Generator<RatedSentence, SkipReason | undefined> {
    if (rows[review.index].conllu != null) {
      for (const [passage, tree] of givenParses(review.text, review.index, reader)) {
        yield { ...passage, level, parse: () => tree };
      }
      return undefined;
    }
    const parser = (builtIn ??= parserFor(reader, review.index));
    const { passages, verdict, skipReason } = analyze(review);
    verdicts.push({ verdict });
    for (const passage of passages) {
      const { tokens } = passage;
      for (let next = passage.from; next < passage.to;) {
        const from = next;
        const to = (next = sentenceEnd(passage, from, from + MAX_SENTENCE_TOKENS));
        yield { tokens, from, to, level, parse: () => parser.parse(tokens, from, to) };
      }
    }
    return skipReason;
  }

  function* sentences(): Generator<RatedSentence> {
    for (const review of reviews) {
      const level = levelOf(review.rating ?? ratingScale[0], ratingScale);
      const skipReason = review.rating === null ? 'no-rating' : yield* sentencesOf(review, level);
      if (skipReason) {
        skipped.push(skip(review, skipReason));
        continue;
      }
      bandLevels[bandOf(level)].count++;
      bandLevels[bandOf(level)].sum += level;
    }
    checkLanguage(verdicts, options);
  }

  return { sentences: sentences(), bandLevels, skipped };
}
