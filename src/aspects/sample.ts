import { hashString, mix } from '../core/hash.js';
import { orderBy } from '../core/order.js';
import { fingerprintOf } from '../reviews/ledger.js';
import type { CheckedReview } from '../reviews/review.js';
import type { DiscoveryMethod } from './options.js';

/** Discovery reads at least this many reviews of each resource, and this many in all. */
const PER_RESOURCE = 200;
const IN_ALL = 6000;
const OPENING_CHARACTERS = 12;

/** What orders reviews for sampling: their content, and so nothing to do with their topics or the order of the input. */
export interface SampleKeys<Item> {
  /** A {@link sketchOf} the review. */
  sketch: (item: Item) => number;
  /** Its fingerprint, which is needed only where sketches are equal. */
  fingerprint: (item: Item) => number;
}

/** A quick hash of 24 bits. */
export function sketchOf({ text }: CheckedReview): number {
  return mix(hashString(text.slice(0, OPENING_CHARACTERS)), text.length) >>> 8;
}

/** Whether a resource of this size, in a corpus of that size, may be too large to be read whole. */
export function mayBeSampled(resourceSize: number, corpusSize: number): boolean {
  return resourceSize > PER_RESOURCE && corpusSize > IN_ALL;
}

/** The most reviews to take from one resource. What small resources leave of `IN_ALL` goes to the larger ones. */
function capFor(sizes: readonly number[]): number {
  let left = IN_ALL;
  for (const [done, size] of Int32Array.from(sizes).sort().entries()) {
    const share = Math.ceil(left / (sizes.length - done));
    if (size > share) return Math.max(PER_RESOURCE, share);
    left -= size;
  }
  return Infinity;
}

/** The reviews that discovery passes over, from those of each resource. Taking every nth keeps repeated texts in proportion. */
export function passedOver<Item>(
  resources: readonly (readonly Item[])[],
  { sketch, fingerprint }: SampleKeys<Item>,
): Item[] {
  const cap = capFor(resources.map(({ length }) => length));
  const byFingerprint = (tied: Item[]): Item[] =>
    tied
      .map((item) => ({ item, key: fingerprint(item) }))
      .sort((first, second) => first.key - second.key)
      .map(({ item }) => item);
  const passed: Item[] = [];
  for (const items of resources) {
    if (items.length <= cap) continue;
    orderBy(items, sketch, byFingerprint).forEach((item, place) => {
      if ((place * cap) % items.length >= cap) passed.push(item);
    });
  }
  return passed;
}

/** Reviews that are read to discover aspects, and those that need not be read until they are scored. */
export interface Workload {
  readonly sample: readonly CheckedReview[];
  readonly rest: readonly CheckedReview[];
}

/** Sets apart the reviews that discovery reads. The paper's method reads them all. */
export function drawSample(reviews: readonly CheckedReview[], method?: DiscoveryMethod): Workload {
  if (reviews.length <= IN_ALL || method === 'paper') return { sample: reviews, rest: [] };
  const resources = new Map<string, CheckedReview[]>();
  for (const review of reviews) {
    const others = resources.get(review.resource);
    if (others === undefined) resources.set(review.resource, [review]);
    else others.push(review);
  }
  const isPassed = new Uint8Array(reviews[reviews.length - 1].index + 1);
  const keys = { sketch: sketchOf, fingerprint: fingerprintOf };
  for (const { index } of passedOver([...resources.values()], keys)) isPassed[index] = 1;
  return {
    sample: reviews.filter(({ index }) => isPassed[index] === 0),
    rest: reviews.filter(({ index }) => isPassed[index] === 1),
  };
}
