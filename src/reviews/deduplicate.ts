import { groupBy } from '../core/groups.js';
import { compareIds, type ReviewKey, skip, type SkippedReview, type SkipReason } from './review.js';

/** Many people write "Great fit". A text of this many words is written once, and then copied. */
const FEWEST_WORDS_OF_A_COPY = 10;

export function isLongText({ words }: ReviewKey): boolean {
  return words >= FEWEST_WORDS_OF_A_COPY;
}

type Order = (first: ReviewKey, second: ReviewKey) => number;

/** Position decides only between reviews that are alike in everything. */
const byContent: Order = (first, second) =>
  compareIds(first.id, second.id) || first.contentHash - second.contentHash || first.index - second.index;

/** Undated reviews come last in both orders. */
const latestFirst: Order = (first, second) =>
  (second.time ?? -Number.MAX_VALUE) - (first.time ?? -Number.MAX_VALUE) || byContent(first, second);
export const earliestFirst: Order = (first, second) =>
  (first.time ?? Number.MAX_VALUE) - (second.time ?? Number.MAX_VALUE) || byContent(first, second);

/** Of the reviews of one resource that share a key, all but the first in `order`. A key of `null` is shared with none. */
function repeats(
  reviews: readonly ReviewKey[],
  keyOf: (review: ReviewKey) => string | number | null,
  order: Order,
  reason: SkipReason,
): SkippedReview[] {
  const repeated: SkippedReview[] = [];
  for (const own of groupBy(reviews, ({ resource }) => resource).values()) {
    const kept = new Map<string | number, ReviewKey>();
    for (const review of own) {
      const key = keyOf(review);
      if (key === null) continue;
      const rival = kept.get(key);
      const wins = rival === undefined || order(review, rival) < 0;
      if (wins) kept.set(key, review);
      if (rival !== undefined) repeated.push(skip(wins ? rival : review, reason));
    }
  }
  return repeated;
}

/** The reviews that a later one with the same id replaces. */
export function repeatedIds(reviews: readonly ReviewKey[]): SkippedReview[] {
  return repeats(reviews, ({ id }) => (id === null ? null : String(id)), latestFirst, 'duplicate-id');
}

/** The reviews that a later one with the same id replaces, and those that copy the text of an earlier one. */
export function findDuplicates(reviews: readonly ReviewKey[]): SkippedReview[] {
  const replaced = repeatedIds(reviews);
  const textOf = (review: ReviewKey): number | null => (isLongText(review) ? review.textHash : null);
  return replaced.concat(repeats(without(reviews, replaced), textOf, earliestFirst, 'duplicate-text'));
}

/** The items that are not at any of these positions in the input. */
export function without<Item extends { readonly index: number }>(
  items: readonly Item[],
  ...others: readonly (readonly { readonly index: number }[])[]
): readonly Item[] {
  const positions = new Set<number>();
  for (const list of others) for (const { index } of list) positions.add(index);
  return positions.size === 0 ? items : items.filter(({ index }) => !positions.has(index));
}
