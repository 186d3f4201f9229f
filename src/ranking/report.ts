import type { Assessment, Counts, Level, Period } from '../dispersion/types.js';
import type { Explanation } from '../explain/types.js';
import type { RatingScale, SkippedReview } from '../reviews/review.js';

export type * from '../explain/types.js';

/** How divided one resource's reviewers are on one aspect, and in whose words. */
export interface Contradiction extends Assessment, Explanation {
  /** The course, product or hotel; `''` for reviews that name none. */
  resource: string;
  /** The aspect's name. */
  aspect: string;
  /** The period measured, with the `period` option. */
  period?: Period;
}

/** How contested one resource is. */
export interface ResourceSummary {
  /** The course, product or hotel. */
  resource: string;
  /** From 0 to 1. It does not grow merely with the number of reviews or aspects. */
  intensity: number;
  /** The level of its strongest contradiction. */
  level: Level;
  /** How many of its reviews were used. */
  reviews: number;
  /** The mean of their ratings on the user's scale, or `null` if none has one. */
  meanRating: number | null;
  /** The aspects that its reviewers disagree on, strongest first. */
  contested: string[];
}

/** What all reviews say about one aspect. */
export interface AspectSummary {
  /** The aspect's name. */
  name: string;
  /** The words that count as this aspect. */
  terms: string[];
  /** How many reviews name it. */
  reviews: number;
  /** How many opinions stand on each side. */
  counts: Counts;
  /** The mean of those opinions, or `null` if there are none. */
  meanPolarity: number | null;
}

/** The result of the main call. It is plain JSON. */
export interface Report {
  /** The version of this shape. */
  format: 1;
  /** The code of the language that the reviews were read in. */
  language: string;
  /** The scale of the ratings in quotes and resources. */
  ratingScale: RatingScale;
  /** Strongest first. */
  contradictions: Contradiction[];
  /** Most contested first. */
  resources: ResourceSummary[];
  /** Most discussed first. */
  aspects: AspectSummary[];
  /** The reviews that were left out, and why. */
  skipped: SkippedReview[];
}
