import { ContradictionError, show } from '../core/error.js';
import { checkOptions } from '../core/options.js';
import { checkReview } from '../reviews/check.js';
import { listReviews } from '../reviews/intake.js';
import { type CheckedReview, type RatingScale, type Review, skip, type SkippedReview } from '../reviews/review.js';
import { isPolarity } from '../sentiment/contract.js';
import type { Polarity } from '../sentiment/provider.js';
import { assembleReport } from './assemble.js';
import { Book } from './book.js';
import { assessBook } from './findings.js';
import { RANK_RULES, type RankOptions, rankSettings } from './options.js';
import type { QuoteDraft } from './quote-store.js';
import type { Report } from './report.js';
import { type Remark, Voices } from './voices.js';

/** An opinion whose polarity is already known. Rows with the same `resource` and `id` belong to one review. */
export interface ScoredOpinion extends Partial<Omit<Review, 'title'>> {
  /** What the opinion is about. */
  readonly aspect: string;
  /** From -1 to 1, or `null` for no evidence. */
  readonly polarity: Polarity;
}

const UNDETERMINED = { code: 'und', name: 'an undetermined language' };

interface Row extends Remark {
  readonly name: string;
  readonly text: string;
}

function checkRow(opinion: ScoredOpinion, index: number, scale: RatingScale): CheckedReview {
  const review = checkReview(opinion, index, scale);
  const { aspect, polarity } = opinion;
  if (typeof aspect !== 'string' || aspect.trim() === '') {
    throw new ContradictionError('invalid-review', `Opinion ${index} has aspect ${show(aspect)}. Pass its name.`);
  }
  if (!isPolarity(polarity)) {
    const message = `Opinion ${index} has polarity ${show(polarity)}. Pass a number from -1 to 1, or null.`;
    throw new ContradictionError('invalid-review', message);
  }
  return review;
}

function requireSameReview(first: CheckedReview, other: CheckedReview): void {
  if (first.rating === other.rating && first.time === other.time) return;
  throw new ContradictionError(
    'invalid-review',
    `Opinions ${first.index} and ${other.index} share the id ${show(first.id)} but differ in rating or date. ` +
      'Give each review an id of its own, and repeat its rating and date on each of its opinions.',
  );
}

/** The whole text is the quote. Its mention is the aspect's name where the text has it, and otherwise empty. */
function draftQuote({ name, text }: Row, polarity: number): QuoteDraft | undefined {
  if (text === '') return undefined;
  const lower = text.toLowerCase();
  const found = lower.length === text.length ? lower.indexOf(name.toLowerCase()) : -1;
  const [mentionStart, mentionEnd] = found < 0 ? [0, 0] : [found, found + name.length];
  const quality = Math.abs(polarity);
  return { field: 'text', source: text, start: 0, end: text.length, mentionStart, mentionEnd, polarity, quality };
}

/**
 * Ranks contradictions from polarities that you already have, such as your own labels or another tool's output.
 *
 * @example
 * rankOpinions([
 *   { aspect: 'battery', polarity: 0.9, rating: 5 },
 *   { aspect: 'battery', polarity: -0.8, rating: 1 },
 * ]).contradictions[0].aspect; // 'battery'
 */
export function rankOpinions(opinions: Iterable<ScoredOpinion>, options: RankOptions = {}): Report {
  checkOptions('rankOpinions', options, RANK_RULES);
  const settings = rankSettings(options);
  const aspectIds = new Map<string, number>();
  const reviews = new Map<string | number, { review: CheckedReview; rows: Row[] }>();
  const skipped: SkippedReview[] = [];

  for (const [index, opinion] of listReviews(opinions, 'opinions').entries()) {
    const review = checkRow(opinion, index, settings.ratingScale);
    if (settings.period && review.time === null) {
      skipped.push(skip(review, 'no-date'));
      continue;
    }
    const key = review.id === null ? index : JSON.stringify([review.resource, String(review.id)]);
    const entry = reviews.get(key) ?? { review, rows: [] };
    reviews.set(key, entry);
    requireSameReview(entry.review, review);
    const aspect = aspectIds.get(opinion.aspect) ?? aspectIds.size;
    aspectIds.set(opinion.aspect, aspect);
    entry.rows.push({ aspect, name: opinion.aspect, polarity: opinion.polarity, text: review.text });
  }

  const book = new Book(settings);
  const voices = new Voices(book, aspectIds.size, settings.method === 'paper', { draft: draftQuote });
  for (const { review, rows } of reviews.values()) voices.record(review, rows);
  const aspects = Array.from(aspectIds.keys(), (name) => ({ name, terms: [name] }));
  return assembleReport([assessBook(book, aspects, options)], aspects, skipped, { ...options, language: UNDETERMINED });
}
