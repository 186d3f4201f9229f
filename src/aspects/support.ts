import type { Opinion } from '../opinions/find-opinions.js';

const EXAMPLES = 24;

/** How many reviews hold an opinion on something, in all and in each resource. */
export interface Support {
  reviews: number;
  /** By the resource's number. */
  readonly byResource: Map<number, number>;
  lastReview: number;
  /** The first of those opinions, which show what they tend to be about. */
  readonly examples: Opinion[];
}

export function emptySupport(): Support {
  return { reviews: 0, byResource: new Map(), lastReview: -1, examples: [] };
}

/** A review is one voice, however often it says a thing. */
export function addReview(support: Support, review: number, resource: number, opinion?: Opinion): void {
  if (support.lastReview === review) return;
  support.lastReview = review;
  if (support.reviews++ < EXAMPLES && opinion) support.examples.push(opinion);
  support.byResource.set(resource, (support.byResource.get(resource) ?? 0) + 1);
}
