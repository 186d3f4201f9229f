import { withRoom } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import { POLARITY_STEPS } from '../core/polarity.js';
import { firstMonthOf } from '../dispersion/periods.js';
import type { PeriodUnit } from '../dispersion/types.js';
import type { CheckedReview } from '../reviews/review.js';
import type { Polarity } from '../sentiment/provider.js';
import { type QuoteDraft, QuoteStore } from './quote-store.js';
import type { Contradiction, Quote } from './report.js';
import { Reviewers } from './reviewers.js';
import { NOBODY, QUOTES_PER_SIDE, Shortlists } from './shortlists.js';

const NO_EVIDENCE = 2 * POLARITY_STEPS;
const NO_QUOTE = -1;
/** Where reviews may be withdrawn, this many quotes are kept whatever their rank, and after that a few spare ones. */
const SAFE_QUOTES = 200_000;
const SPARE_QUOTES = 3;

/** An opinion is a row of these integers. */
const REVIEW = 0;
const ASPECT = 1;
const POLARITY = 2;
const QUOTE = 3;
const ROW_SIZE = 4;

/** How a book keeps quotes. */
export interface Keeping {
  /** Quotes compete within these periods. */
  readonly period?: PeriodUnit;
  /** Whether a quote is copied out of its review at once, so that the review can be freed. */
  readonly copiesQuotes?: boolean;
  /** Whether reviews may be withdrawn, so that the next best quotes may be needed. */
  readonly mayWithdraw?: boolean;
}

/**
 * Every opinion of a run, by number, in flat arrays: they take a small part of the memory that their text would.
 * Only those that could still be shown keep their quotes.
 */
export class Book {
  /** Each resource's reviews, in order of arrival. */
  readonly resources = new Map<string, number[]>();
  readonly reviewers = new Reviewers();
  readonly quotes: QuoteStore;
  /** How many opinions there are. */
  size = 0;
  private rows = new Int32Array(128 * ROW_SIZE);
  private readonly period?: PeriodUnit;
  private readonly mayWithdraw: boolean;
  private readonly contenders: Shortlists;
  private readonly finalists = new Shortlists(this, QUOTES_PER_SIDE);
  private readonly cohorts = new PairIndex();
  /** The number of the current review's resource and period. */
  private cohort = 0;

  constructor({ period, copiesQuotes = false, mayWithdraw = false }: Keeping) {
    this.period = period;
    this.quotes = new QuoteStore(copiesQuotes);
    this.mayWithdraw = mayWithdraw;
    this.contenders = new Shortlists(this, QUOTES_PER_SIDE + (mayWithdraw ? SPARE_QUOTES : 0));
  }

  /** Begins a review. The opinions added next are its own. */
  addReview(review: CheckedReview): void {
    const { resource, time } = review;
    const reviewer = this.reviewers.add(review, this.size);
    const others = this.resources.get(resource);
    if (others === undefined) this.resources.set(resource, [reviewer]);
    else others.push(reviewer);

    const { period } = this;
    // Later reviews can still move the borders of the periods between gaps, so there no review has a rival.
    this.cohort = others === undefined || period === 'gaps' ? reviewer : others[0];
    if (period && period !== 'gaps') this.cohort = this.cohorts.numberOf(this.cohort, firstMonthOf(time ?? 0, period));
  }

  /** The shortlist for the current review's quote on one side of an aspect. */
  shortlistFor(aspect: number, polarity: number): number {
    return this.contenders.listOf(this.cohort, 2 * aspect + (polarity > 0 ? 1 : 0));
  }

  /** A quality below which a quote has no chance on a shortlist. */
  barOf(shortlist: number): number {
    const last = this.contenders.last(shortlist);
    return last === NOBODY ? 0 : this.quotes.qualityBelow(this.quoteOf(last));
  }

  addOpinion(aspect: number, polarity: Polarity): void {
    const row = this.size * ROW_SIZE;
    if (row === this.rows.length) this.rows = withRoom(this.rows, row + ROW_SIZE);
    const { rows } = this;
    this.size++;
    rows[row + REVIEW] = this.reviewers.size - 1;
    rows[row + ASPECT] = aspect;
    rows[row + POLARITY] = polarity === null ? NO_EVIDENCE : Math.round(polarity * POLARITY_STEPS);
    rows[row + QUOTE] = NO_QUOTE;
  }

  /** Gives the latest opinion a quote, for as long as it holds a place on its shortlist. */
  addQuote(shortlist: number, quote: QuoteDraft): void {
    const opinion = this.size - 1;
    this.rows[opinion * ROW_SIZE + QUOTE] = this.quotes.add(quote);
    if (this.mayWithdraw && this.quotes.size <= SAFE_QUOTES) return;
    const loser = this.contenders.offer(shortlist, opinion);
    // A twin stands in for a review that is withdrawn.
    if (loser !== NOBODY && !(this.mayWithdraw && this.contenders.hasTwinOf(shortlist, loser))) this.dropQuote(loser);
  }

  /** The numbers of a reviewer's opinions. */
  opinionsOf(reviewer: number): { from: number; to: number } {
    const { reviewers } = this;
    const to = reviewer + 1 < reviewers.size ? reviewers.firstOpinionOf(reviewer + 1) : this.size;
    return { from: reviewers.firstOpinionOf(reviewer), to };
  }

  reviewerOf(opinion: number): number {
    return this.rows[opinion * ROW_SIZE + REVIEW];
  }

  aspectOf(opinion: number): number {
    return this.rows[opinion * ROW_SIZE + ASPECT];
  }

  hasEvidence(opinion: number): boolean {
    return this.stepsOf(opinion) !== NO_EVIDENCE;
  }

  /** An opinion's polarity in whole millionths. */
  stepsOf(opinion: number): number {
    return this.rows[opinion * ROW_SIZE + POLARITY];
  }

  /** An opinion's quote, if it still has one. */
  draftOf(opinion: number): Omit<QuoteDraft, 'source'> | undefined {
    return this.quoteOf(opinion) === NO_QUOTE ? undefined : this.quotes.draftOf(this.quoteOf(opinion));
  }

  /** The best quotes of a group's opinions on each side, best first, with no text twice. */
  evidenceOf(group: readonly number[]): Contradiction['evidence'] {
    const { finalists, reviewers } = this;
    const positive = finalists.listOf(0, 1);
    const negative = finalists.listOf(0, -1);
    for (const opinion of group) {
      if (this.quoteOf(opinion) !== NO_QUOTE) finalists.offer(this.stepsOf(opinion) > 0 ? positive : negative, opinion);
    }
    const publish = (opinion: number): Quote => {
      const reviewer = this.reviewerOf(opinion);
      return this.quotes.publish(this.quoteOf(opinion), reviewers.nameOf(reviewer), reviewers.ratingOf(reviewer));
    };
    return { positive: finalists.take(positive).map(publish), negative: finalists.take(negative).map(publish) };
  }

  haveSameQuote(first: number, second: number): boolean {
    return this.quotes.haveSameText(this.quoteOf(first), this.quoteOf(second));
  }

  /** Orders opinions by their quotes, best first. */
  compareQuotes(first: number, second: number): number {
    return (
      this.quotes.compare(this.quoteOf(first), this.quoteOf(second)) ||
      this.reviewers.compareById(this.reviewerOf(first), this.reviewerOf(second))
    );
  }

  /** Takes reviews out again, by their positions in the input. */
  withdraw(positions: Pick<ReadonlySet<number>, 'has'>): void {
    for (const [resource, reviewers] of this.resources) {
      const kept = reviewers.filter((reviewer) => !positions.has(this.reviewers.indexOf(reviewer)));
      if (kept.length === 0) this.resources.delete(resource);
      else this.resources.set(resource, kept);
    }
  }

  private dropQuote(opinion: number): void {
    this.quotes.drop(this.quoteOf(opinion));
    this.rows[opinion * ROW_SIZE + QUOTE] = NO_QUOTE;
  }

  private quoteOf(opinion: number): number {
    return this.rows[opinion * ROW_SIZE + QUOTE];
  }
}
