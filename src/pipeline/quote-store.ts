import { withRoom } from '../core/arrays.js';
import { POLARITY_STEPS } from '../core/polarity.js';
import { compareStrings, detach } from '../core/strings.js';
import type { Quote } from './report.js';

/** A passage of a review that could be quoted for an opinion. */
export interface QuoteDraft {
  readonly field: Quote['field'];
  /** The whole field. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  readonly mentionStart: number;
  readonly mentionEnd: number;
  readonly polarity: number;
  /** From 0 to 1; higher is shown first. */
  readonly quality: number;
}

/** A quote is a row of these integers. */
const POLARITY = 0;
/** The quality in millionths, doubled, plus 1 for a quote from the title. */
const RANK = 1;
const START = 2;
const END = 3;
const MENTION_START = 4;
const MENTION_END = 5;
const ROW_SIZE = 6;

/** Quotes by number, in flat arrays. The numbers of those that are dropped are used again. */
export class QuoteStore {
  private rows = new Int32Array(64 * ROW_SIZE);
  private readonly texts: string[] = [];
  private readonly vacant: number[] = [];

  /** With `copies`, a quote is copied out of its review at once, so that the review can be freed. */
  constructor(private readonly copies: boolean) {}

  get size(): number {
    return this.texts.length - this.vacant.length;
  }

  add({ field, source, start, end, mentionStart, mentionEnd, polarity, quality }: QuoteDraft): number {
    const quote = this.vacant.pop() ?? this.texts.length;
    const row = quote * ROW_SIZE;
    if (row === this.rows.length) this.rows = withRoom(this.rows, row + ROW_SIZE);
    const { rows } = this;
    this.texts[quote] = this.copies ? detach(source.slice(start, end)) : source;
    rows[row + POLARITY] = Math.round(polarity * POLARITY_STEPS);
    rows[row + RANK] = 2 * Math.round(quality * POLARITY_STEPS) + (field === 'title' ? 1 : 0);
    rows[row + START] = start;
    rows[row + END] = end;
    rows[row + MENTION_START] = mentionStart;
    rows[row + MENTION_END] = mentionEnd;
    return quote;
  }

  drop(quote: number): void {
    this.texts[quote] = '';
    this.vacant.push(quote);
  }

  /** A quality that is surely lower than a quote's, however either is rounded. */
  qualityBelow(quote: number): number {
    return ((this.rows[quote * ROW_SIZE + RANK] >> 1) - 1) / POLARITY_STEPS;
  }

  textOf(quote: number): string {
    const row = quote * ROW_SIZE;
    return this.copies ? this.texts[quote] : this.texts[quote].slice(this.rows[row + START], this.rows[row + END]);
  }

  haveSameText(first: number, second: number): boolean {
    return this.lengthOf(first) === this.lengthOf(second) && this.textOf(first) === this.textOf(second);
  }

  /** Orders quotes best first, and equally good ones by content. */
  compare(first: number, second: number): number {
    const { rows } = this;
    return (
      rows[second * ROW_SIZE + RANK] - rows[first * ROW_SIZE + RANK] ||
      compareStrings(this.textOf(first), this.textOf(second)) ||
      rows[first * ROW_SIZE + START] - rows[second * ROW_SIZE + START]
    );
  }

  draftOf(quote: number): Omit<QuoteDraft, 'source'> {
    const { rows } = this;
    const row = quote * ROW_SIZE;
    return {
      field: rows[row + RANK] & 1 ? 'title' : 'text',
      start: rows[row + START],
      end: rows[row + END],
      mentionStart: rows[row + MENTION_START],
      mentionEnd: rows[row + MENTION_END],
      polarity: rows[row + POLARITY] / POLARITY_STEPS,
      quality: (rows[row + RANK] >> 1) / POLARITY_STEPS,
    };
  }

  publish(quote: number, reviewId: Quote['reviewId'], rating: Quote['rating']): Quote {
    const { field, start, end, mentionStart, mentionEnd, polarity } = this.draftOf(quote);
    const text = this.copies ? this.texts[quote] : detach(this.textOf(quote));
    return { reviewId, field, text, start, end, mention: { start: mentionStart, end: mentionEnd }, polarity, rating };
  }

  private lengthOf(quote: number): number {
    return this.rows[quote * ROW_SIZE + END] - this.rows[quote * ROW_SIZE + START];
  }
}
