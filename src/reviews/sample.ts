import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { earliestFirst, isLongText } from './deduplicate.js';
import { type CheckedReview, inInputOrder } from './review.js';

/** Discovery reads this many reviews, and goes on until it has `PER_RESOURCE` of each resource or `MOST` in all. */
const FEWEST = 6000;
const PER_RESOURCE = 200;
const MOST = 20_000;
/** Equal texts have equal hashes, so one such as "Great!" could fill the sample if all its uses were taken. */
const MOST_USES = 20;

/** An order that has nothing to do with a review's topic or its place in the input. */
export function compareByHash(first: CheckedReview, second: CheckedReview): number {
  return (
    first.textHash - second.textHash || compareStrings(first.resource, second.resource) || earliestFirst(first, second)
  );
}

function withFewRepeats(sorted: readonly CheckedReview[]): CheckedReview[] {
  return sorted.filter((review, place) => {
    const uses = isLongText(review) ? 1 : MOST_USES;
    return place < uses || sorted[place - uses].textHash !== review.textHash;
  });
}

/**
 * The reviews that discovery reads. The resources take turns, each giving its review with the lowest hash. So a stream
 * can be sampled as it passes: the sample of a sample and some more reviews is the sample of them all.
 */
export function drawSample(reviews: readonly CheckedReview[]): readonly CheckedReview[] {
  let queues = Array.from(groupBy(reviews, ({ resource }) => resource).values(), (own) =>
    withFewRepeats(own.sort(compareByHash)),
  );
  const sample: CheckedReview[] = [];
  for (let turn = 0; queues.length > 0; turn++) {
    const room = (turn < PER_RESOURCE ? MOST : FEWEST) - sample.length;
    if (room <= 0) break;
    const offered = queues.map((own) => own[turn]);
    for (const review of offered.length > room ? offered.sort(compareByHash).slice(0, room) : offered)
      sample.push(review);
    queues = queues.filter(({ length }) => length > turn + 1);
  }
  return inInputOrder(sample);
}
