import { decodeOnce } from '../core/weights.js';
import { type Opinion, opinionFinder } from '../opinions/find-opinions.js';
import type { CheckedReview } from '../reviews/review.js';
import { createAnalyzer, type Doc } from '../text/corpus.js';
import type { Reader } from '../text/reader.js';

/** An analysed review with the opinions that the model found in it. */
export interface OpinionDoc extends Doc {
  /** Those of each passage, in reading order. Empty where the call does without the model. */
  readonly opinions: readonly (readonly Opinion[])[];
}

/** Makes the function that analyses a review as far as a call needs. */
export function createDocMaker(
  readers: readonly Reader[],
  needs: { readonly tags: boolean; readonly opinions: boolean },
): (review: CheckedReview) => OpinionDoc {
  const analyze = createAnalyzer(readers, needs.tags);
  const finderOf = decodeOnce((reader: Reader) => (needs.opinions ? opinionFinder(reader) : () => []));
  return (review) => {
    const { reader, passages, fields, verdict, skipReason } = analyze(review);
    return { review, reader, passages, fields, verdict, skipReason, opinions: passages.map(finderOf(reader)) };
  };
}
