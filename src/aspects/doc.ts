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

/** Makes the function that analyses reviews as far as a call needs. */
export function createDocMaker(
  readers: readonly Reader[],
  needs: { readonly tags: boolean; readonly opinions: boolean },
): (reviews: readonly CheckedReview[]) => OpinionDoc[] {
  const analyze = createAnalyzer(readers, needs.tags);
  const finderOf = decodeOnce((reader: Reader) => (needs.opinions ? opinionFinder(reader) : () => []));
  // One step at a time for all the reviews, so that the step's tables stay in the processor's cache.
  return (reviews) =>
    reviews.map(analyze).map(({ review, reader, passages, fields, verdict, skipReason }) => {
      return { review, reader, passages, fields, verdict, skipReason, opinions: passages.map(finderOf(reader)) };
    });
}
