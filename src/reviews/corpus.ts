import { checkReviews, type Requirements } from './admit.js';
import { findDuplicates, without } from './deduplicate.js';
import type { CheckedReview, Review, SkippedReview } from './review.js';

/** A chunk holds about this many characters: enough to fill a provider's batches, and read in a moment. */
export const CHUNK_LENGTH = 250_000;

/** Which reviews a call can use, and which of them discovery reads. */
export interface Selection extends Requirements {
  readonly drawSample: (reviews: readonly CheckedReview[]) => readonly CheckedReview[];
}

export type Chunk = readonly CheckedReview[];

/** The reviews of a call, checked and in chunks. Each is in one of the four lists. */
export interface Corpus {
  /** The caller may empty this list, to let the texts go once they are scored. */
  readonly sample: Chunk[];
  /** The others that are at hand. */
  readonly rest: readonly Chunk[];
  /** Those that a stream has yet to give. */
  readonly unread?: AsyncIterable<Chunk>;
  /** How many reviews those three hold, or `null` for a stream that has not been read yet. */
  readonly size: number | null;
  /** Complete once `unread` has been read. A stream that is read only once may by then have given some of these. */
  readonly skipped: () => readonly SkippedReview[];
}

export function lengthOf({ title, text, pros, cons }: CheckedReview): number {
  return title.length + text.length + pros.length + cons.length;
}

export function toChunks(reviews: readonly CheckedReview[]): CheckedReview[][] {
  const chunks: CheckedReview[][] = [];
  let length = Infinity;
  for (const review of reviews) {
    if (length >= CHUNK_LENGTH) {
      chunks.push([]);
      length = 0;
    }
    chunks[chunks.length - 1].push(review);
    length += lengthOf(review);
  }
  return chunks;
}

/** Checks reviews that are all at hand, sets aside those that cannot be used or repeat, and draws the sample. */
export function openList(input: Iterable<Review>, selection: Selection): Corpus {
  const { reviews, skipped } = checkReviews(input, selection);
  const duplicates = findDuplicates(reviews);
  const sample = without(selection.drawSample(reviews), duplicates);
  return {
    sample: toChunks(sample),
    rest: toChunks(without(reviews, duplicates, sample)),
    size: reviews.length - duplicates.length,
    skipped: () => skipped.concat(duplicates),
  };
}
