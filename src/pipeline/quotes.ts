import { rescale } from '../reviews/rating.js';
import type { CheckedReview, RatingScale } from '../reviews/review.js';
import { sentenceAround, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { Hit } from './hit.js';
import { promiseOf, QuoteJudge } from './quote-quality.js';
import type { QuoteDraft } from './quote-store.js';
import type { Quoter } from './voices.js';

const MAX_QUOTE_LENGTH = 280;

/** The mention's sentence, or as much of a long one as fits around the mention. */
function excerptAround(hit: Hit): TokenRange {
  const { starts, ends } = hit.passage.tokens;
  let { from, to } = sentenceAround(hit.passage, hit.from, hit.to);
  while (ends[to - 1] - starts[from] > MAX_QUOTE_LENGTH && (from < hit.from || to > hit.to)) {
    if (starts[hit.from] - starts[from] > ends[to - 1] - ends[hit.to - 1]) from++;
    else if (to > hit.to) to--;
    else from++;
  }
  return { from, to };
}

/** Quotes the sentences of mentions. */
export class SentenceQuoter implements Quoter<Hit> {
  private readonly judge: QuoteJudge;

  constructor(
    reader: Reader,
    private readonly scale: RatingScale,
  ) {
    this.judge = new QuoteJudge(reader);
  }

  draft(hit: Hit, polarity: number, { rating }: CheckedReview, bar: number): QuoteDraft | undefined {
    const promise = promiseOf(polarity, rating === null ? 0 : rescale(rating, this.scale));
    if (promise < bar) return undefined;
    const excerpt = excerptAround(hit);
    const quality = this.judge.qualityOf(hit, excerpt, polarity < 0, promise, bar);
    if (quality < bar) return undefined;
    const { starts, ends } = hit.passage.tokens;
    return {
      field: hit.field,
      source: hit.passage.text,
      start: starts[excerpt.from],
      end: ends[excerpt.to - 1],
      mentionStart: starts[hit.from],
      mentionEnd: ends[hit.to - 1],
      polarity,
      quality,
    };
  }
}
