import { standardDeviation } from 'simple-statistics';
import { groupBy } from '../../src/core/groups.js';
import { hashString } from '../../src/core/hash.js';
import type { Contradiction, Report, Review } from '../../src/index.js';
import type { CorpusReview } from '../support/data.js';

/** Each aspect's terms, under the name of its stars in `aspectRatings`. */
export type RatedAspects = Readonly<Record<string, string[]>>;

export const AIRLINE_ASPECTS: RatedAspects = {
  SeatComfort: ['seat', 'seats'],
  CabinStaffService: ['crew', 'staff'],
  'Food&Beverages': ['food', 'meal', 'meals'],
  InflightEntertainment: ['entertainment', 'ife'],
  ValueForMoney: ['value', 'price'],
};

const FEWEST_STARS = 50;
const FEWEST_DELIGHTED = 30;

export interface Place {
  readonly resource: string;
  readonly aspect: string;
}

/** A resource and aspect with enough aspect stars to be scored. */
export interface Pair extends Place {
  /** How far the aspect's stars disagree. */
  readonly truth: number;
  /** The standard deviation of the resource's overall stars. */
  readonly starSpread: number;
}

/** One hotel in three is never used to choose a formula or a constant. */
export function isKeptAside({ resource }: { resource: string }): boolean {
  return (hashString(resource) >>> 0) % 3 === 0;
}

export function byResource(reviews: readonly CorpusReview[]): CorpusReview[][] {
  return [...groupBy(reviews, ({ resource }) => resource).values()];
}

export function termPattern(terms: readonly string[]): RegExp {
  return new RegExp(`\\b(?:${terms.join('|')})\\b`, 'i');
}

/** What the product may see of the reviews. */
export function withoutTruth(reviews: readonly CorpusReview[]): Review[] {
  return reviews.map(({ id, resource, rating, title, text, pros, cons, date }) => {
    return { id, resource, rating, title, text, pros, cons, date };
  });
}

/** 4HL / (H + L)², where H reviewers gave 4 or 5 stars and L gave 1 or 2. */
function splitOfStars(stars: readonly number[]): number {
  const high = stars.filter((star) => star >= 4).length;
  const low = stars.filter((star) => star <= 2).length;
  return (4 * high * low) / ((high + low) ** 2 || 1);
}

/** The pairs with 50 or more aspect stars, whose split is the truth. */
export function eligiblePairs(reviews: readonly CorpusReview[], aspects: readonly string[]): Pair[] {
  return byResource(reviews).flatMap((group) => {
    const starSpread = standardDeviation(group.flatMap(({ rating }) => rating ?? []));
    return aspects.flatMap((aspect) => {
      const stars = group.flatMap(({ aspectRatings }) => aspectRatings?.[aspect] ?? []);
      if (stars.length < FEWEST_STARS) return [];
      return { resource: group[0].resource, aspect, truth: splitOfStars(stars), starSpread };
    });
  });
}

/** The reviews of the resources that have one of these pairs. */
export function reviewsOf(pairs: readonly Place[], reviews: readonly CorpusReview[]): CorpusReview[] {
  const resources = new Set(pairs.map(({ resource }) => resource));
  return reviews.filter(({ resource }) => resources.has(resource));
}

/** For each resource with 30 or more, the reviews that name the aspect and give it, and the whole, the top rating. */
export function delightedGroups(reviews: readonly CorpusReview[], aspect: string, top = 5): CorpusReview[][] {
  const names = termPattern([`${aspect.replace(/s$/, '')}s?`]);
  const delighted = reviews.filter(
    ({ rating, aspectRatings, text, pros, cons }) =>
      rating === top && aspectRatings?.[aspect] === 5 && names.test([text, pros, cons].join('\n')),
  );
  return byResource(delighted).filter(({ length }) => length >= FEWEST_DELIGHTED);
}

export function placeKey({ resource, aspect }: Place): string {
  return `${resource}\n${aspect}`;
}

export type Finder = (place: Place) => Contradiction | undefined;

/** Looks up a report's result for a resource and aspect. */
export function finderIn({ contradictions }: Report): Finder {
  const found = new Map(contradictions.map((contradiction) => [placeKey(contradiction), contradiction]));
  return (place) => found.get(placeKey(place));
}
