import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { earliestFirst, isLongText } from './deduplicate.js';
import { inInputOrder, type ReviewKey } from './review.js';

/** Discovery reads this many reviews, and goes on until it has `PER_RESOURCE` of each resource or `MOST` in all. */
const FEWEST = 6000;
const PER_RESOURCE = 200;
const MOST = 20_000;
/** Equal texts have equal hashes, so one such as "Great!" could fill the sample if all its uses were taken. */
const MOST_USES = 20;

/** An order that has nothing to do with a review's topic or its place in the input. */
export function compareByHash(first: ReviewKey, second: ReviewKey): number {
  return (
    first.textHash - second.textHash || compareStrings(first.resource, second.resource) || earliestFirst(first, second)
  );
}

function withFewRepeats<Item extends ReviewKey>(sorted: readonly Item[]): Item[] {
  return sorted.filter((review, place) => {
    const uses = isLongText(review) ? 1 : MOST_USES;
    return place < uses || sorted[place - uses].textHash !== review.textHash;
  });
}

/**
 * The reviews that discovery reads. The resources take turns, each giving its review with the lowest hash. So a stream
 * can be sampled as it passes: the sample of a sample and some more reviews is the sample of them all.
 */
export function drawSample<Item extends ReviewKey>(reviews: readonly Item[]): readonly Item[] {
  let queues = Array.from(groupBy(reviews, ({ resource }) => resource).values(), (own) =>
    withFewRepeats(own.sort(compareByHash)),
  );
  const sample: Item[] = [];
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

/** A sample that is drawn as reviews pass. */
export interface Sampler<Item> {
  readonly add: (review: Item) => void;
  readonly drawn: () => readonly Item[];
}

/** `keep` copies a review that has been drawn, so that it keeps no part of its source alive. */
export function createSampler<Item>(
  draw: (reviews: readonly Item[]) => readonly Item[],
  keep: (review: Item) => Item,
): Sampler<Item> {
  let sample: readonly Item[] = [];
  let fresh: Item[] = [];
  const drawn = (): readonly Item[] => {
    const kept = new Set(sample);
    sample = draw(sample.concat(fresh)).map((review) => (kept.has(review) ? review : keep(review)));
    fresh = [];
    return sample;
  };
  const add = (review: Item): void => {
    if (fresh.push(review) > Math.max(FEWEST, sample.length)) drawn();
  };
  return { add, drawn };
}
