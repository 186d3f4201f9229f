import type { OpinionDoc } from '../aspects/doc.js';
import type { MentionSpan } from '../aspects/mention-span.js';
import { aspectMethod } from '../aspects/method.js';
import type { Aspect } from '../aspects/options.js';
import { decodeOnce } from '../core/weights.js';
import { rankSettings } from '../ranking/options.js';
import type { Selection } from '../reviews/corpus.js';
import type { CheckedReview } from '../reviews/review.js';
import { type ExtractedReview, toRows } from '../rows/to-rows.js';
import type { Polarity } from '../sentiment/provider.js';
import { createScorer, type Scorer, WHOLE_FIELD, WINDOW } from '../sentiment/score.js';
import { type Doc, readersFor } from '../text/corpus.js';
import { type AsyncOptions, requireNamedProvider } from './options.js';

/** The steps from reviews to rows, as a call's options choose them. Each is a function from data to data. */
export interface Steps {
  readonly selection: Selection;
  readonly analyze: (reviews: readonly CheckedReview[]) => OpinionDoc[];
  readonly discover: (sample: readonly OpinionDoc[]) => Aspect[];
  readonly find: (docs: readonly OpinionDoc[], aspects: readonly Aspect[]) => MentionSpan[];
  readonly score: Scorer;
  readonly toRows: (
    docs: readonly Doc[],
    mentions: readonly MentionSpan[],
    polarities: Polarity[],
  ) => ExtractedReview[];
}

const CONTEXTS = { default: WHOLE_FIELD, paper: WINDOW };

export function stepsFor(options: AsyncOptions): Steps {
  requireNamedProvider(options);
  const { ratingScale, period, merge } = rankSettings(options);
  const readers = readersFor(options);
  // Providers are shown tags, and the built-in model reads none.
  const method = aspectMethod(readers, options, options.polarity !== undefined);
  const finderFor = decodeOnce(method.finderFor);
  return {
    selection: { ratingScale, needsDate: period !== undefined, drawSample: method.drawSample },
    analyze: method.analyze,
    discover: method.discover,
    find: (docs, aspects) => finderFor(aspects)(docs),
    score: createScorer(readers, CONTEXTS[options.preset ?? 'default'], options),
    toRows: (docs, mentions, polarities) => toRows(docs, mentions, polarities, merge),
  };
}
