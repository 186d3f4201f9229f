import { groupBy } from '../core/groups.js';
import { earliestFirst, isLongText } from './deduplicate.js';
import { type CheckedReview, inInputOrder } from './review.js';

/** Discovery reads at least this many reviews of each resource, and this many in all. */
const PER_RESOURCE = 200;
const IN_ALL = 6000;
/** Equal texts have equal hashes, so one such as "Great!" could fill the sample if all its uses were taken. */
const MOST_USES = 20;

/** The most reviews to take from one resource: the fewest that give `IN_ALL`, where small resources give all theirs. */
function capFor(sizes: readonly number[]): number {
  let left = IN_ALL;
  for (const [done, size] of Int32Array.from(sizes).sort().entries()) {
    const share = Math.ceil(left / (sizes.length - done));
    if (size >= share) return Math.max(PER_RESOURCE, share);
    left -= size;
  }
  return Infinity;
}

function inDrawingOrder(reviews: CheckedReview[]): CheckedReview[] {
  reviews.sort((first, second) => first.textHash - second.textHash || earliestFirst(first, second));
  return reviews.filter((review, place) => {
    const uses = isLongText(review) ? 1 : MOST_USES;
    return place < uses || reviews[place - uses].textHash !== review.textHash;
  });
}

/**
 * The reviews that discovery reads: those of each resource whose texts have the lowest hashes. So the sample does not
 * depend on the order of the input, and a stream can be sampled as it passes: the sample of a sample and some more
 * reviews is the sample of them all.
 */
export function drawSample(reviews: readonly CheckedReview[]): readonly CheckedReview[] {
  const resources = Array.from(groupBy(reviews, ({ resource }) => resource).values(), inDrawingOrder);
  const cap = capFor(resources.map(({ length }) => length));
  return inInputOrder(resources.flatMap((own) => own.slice(0, cap)));
}
