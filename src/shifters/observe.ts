import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { PARSERS } from '../languages/parsers.js';
import { admitReviews, listReviews } from '../reviews/admit.js';
import {
  type CheckedReview,
  inInputOrder,
  type RatingScale,
  type Review,
  skip,
  type SkippedReview,
} from '../reviews/review.js';
import { createAnalyzer, type Doc } from '../text/corpus.js';
import { checkLanguage } from '../text/language-shares.js';
import type { Reader } from '../text/reader.js';
import type { Collector } from './collector.js';
import { BANDS, bandOf, levelOf, type LevelTotal } from './levels.js';
import { givenParses, type ParsedReview } from './parsed-reviews.js';
import { Parser } from './parser/parser.js';

export interface ObserveOptions {
  readonly reader: Reader;
  readonly scale: RatingScale;
  /** Whether the language is only the default, so that reviews mostly in another are a mistake. */
  readonly isLanguageAssumed: boolean;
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

/** Parses the rated reviews into the collector. Returns the others, and the levels of those used in each band. */
export function observe(
  input: Iterable<ParsedReview>,
  { reader, scale, isLanguageAssumed }: ObserveOptions,
  collector: Collector,
): { bandLevels: LevelTotal[]; skipped: SkippedReview[] } {
  const rows = listReviews(input);
  const { reviews, skipped } = admitReviews(rows.map(asReview), scale);
  requireContrast(reviews, scale);
  const analyze = createAnalyzer([reader], true);
  const verdicts: Pick<Doc, 'verdict'>[] = [];
  const bandLevels = Array.from({ length: BANDS }, () => ({ count: 0, sum: 0 }));
  let builtIn: Parser | undefined;

  const collect = (review: CheckedReview, level: number): SkippedReview | undefined => {
    if (rows[review.index].conllu != null) {
      for (const [passage, tree] of givenParses(review.text, review.index, reader)) {
        collector.addSentence(passage.tokens, passage.from, passage.to, level, () => tree);
      }
      return undefined;
    }
    const parser = (builtIn ??= parserFor(reader, review.index));
    const { passages, verdict, skipReason } = analyze(review);
    verdicts.push({ verdict });
    for (const passage of passages) collector.addPassage(passage, level, parser);
    return skipReason && skip(review, skipReason);
  };

  for (const review of reviews) {
    const level = levelOf(review.rating ?? scale[0], scale);
    const omission = review.rating === null ? skip(review, 'no-rating') : collect(review, level);
    if (omission !== undefined) {
      skipped.push(omission);
      continue;
    }
    bandLevels[bandOf(level)].count++;
    bandLevels[bandOf(level)].sum += level;
  }
  if (isLanguageAssumed) checkLanguage(verdicts, {});
  return { bandLevels, skipped: inInputOrder(skipped) };
}
