import { POLARITY_STEPS, sideOf } from '../core/polarity.js';
import type { CheckedReview } from '../reviews/review.js';
import type { Polarity } from '../sentiment/provider.js';
import type { Book } from './book.js';
import type { QuoteDraft } from './quote-store.js';

/** One scored mention of an aspect. */
export interface Remark {
  readonly aspect: number;
  readonly polarity: Polarity;
}

/** Place 0 never follows another, so it ends a chain. */
const NO_REMARK = 0;

/** Finds the words to show for a remark. */
export interface Quoter<Item> {
  /** May give nothing for a quote whose quality is below `bar`. */
  draft(remark: Item, polarity: number, review: CheckedReview, bar: number): QuoteDraft | undefined;
}

/**
 * Enters reviews in the book. A review is one voice on each aspect that it names: the mean of its mentions,
 * each weighted by its size, so that passing mentions do not dilute an opinion.
 * With `eachMention`, as in the paper, every mention is a voice of its own.
 */
export class Voices<Item extends Remark> {
  /** For each aspect, the place of its latest remark in the last review that named it. */
  private readonly latest: Int32Array;
  /** For each remark of the current review, the place of the next one on its aspect. */
  private following = new Int32Array(64);
  private readonly firsts: number[] = [];

  constructor(
    private readonly book: Book,
    aspectCount: number,
    private readonly eachMention: boolean,
    private readonly quoter: Quoter<Item>,
  ) {
    this.latest = new Int32Array(aspectCount);
  }

  record(review: CheckedReview, remarks: readonly Item[]): void {
    if (remarks.length > this.following.length) this.following = new Int32Array(2 * remarks.length);
    const { latest, following, firsts } = this;
    let voices = 0;
    for (let place = 0; place < remarks.length; place++) {
      const { aspect } = remarks[place];
      const earlier = latest[aspect];
      if (!this.eachMention && earlier < place && remarks[earlier].aspect === aspect) following[earlier] = place;
      else firsts[voices++] = place;
      following[place] = NO_REMARK;
      latest[aspect] = place;
    }
    this.book.addReview(review);
    for (let voice = 0; voice < voices; voice++) this.addVoice(review, remarks, firsts[voice]);
  }

  private addVoice(review: CheckedReview, remarks: readonly Item[], first: number): void {
    const { book, following } = this;
    const { aspect } = remarks[first];
    let weightedSum = 0;
    let weight = 0;
    let hasEvidence = false;
    let place = first;
    do {
      const { polarity } = remarks[place];
      if (polarity === null) continue;
      weightedSum += polarity * Math.abs(polarity);
      weight += Math.abs(polarity);
      hasEvidence = true;
    } while ((place = following[place]) !== NO_REMARK);
    const mean = weight === 0 ? 0 : Math.round((POLARITY_STEPS * weightedSum) / weight) / POLARITY_STEPS;
    book.addOpinion(aspect, hasEvidence ? mean : null);
    if (sideOf(mean) === 'neutral') return;

    const shortlist = book.shortlistFor(aspect, mean);
    const bar = book.barOf(shortlist);
    let best: QuoteDraft | undefined;
    place = first;
    do {
      const polarity = remarks[place].polarity ?? 0;
      if (sideOf(polarity) !== sideOf(mean)) continue;
      const quote = this.quoter.draft(remarks[place], polarity, review, bar);
      if (quote && quote.quality > (best?.quality ?? -1)) best = quote;
    } while ((place = following[place]) !== NO_REMARK);
    if (best) book.addQuote(shortlist, best);
  }
}
